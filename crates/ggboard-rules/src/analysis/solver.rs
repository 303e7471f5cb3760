//! Solves an absorbing Markov chain by removing its nodes one at a time (Grassmann, Taksar and Heyman).
//!
//! A node's pivot is the sum of what leaves it, never one minus what stays. With no subtraction anywhere,
//! a mean of 10¹² is as accurate as a mean of 10. Removing the least connected node first keeps the work
//! in step with the number of tiles wherever paths and jumps are local.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::budget::{Meter, Unsolved};
use super::wide::Real;

/// Below this a pivot nears the floats that have fewer digits.
const SMALLEST_PIVOT: f64 = 1e-280;

/// Other nodes, each with a weight.
type Links<R> = Vec<(u32, R)>;

/// A chain as weights between nodes. The weights of a node need not add up to one.
pub(super) struct Flows<R> {
    onward: Vec<Links<R>>,
    /// By node, the weight that leaves the chain.
    absorbed: Vec<R>,
    /// By node, the nodes that lead to it. Removed ones stay in the list.
    sources: Vec<Vec<u32>>,
    /// By node, how many of its sources are not removed.
    source_counts: Vec<usize>,
    /// By node, its position in the links being merged into; [`Flows::ABSENT`] between merges.
    positions: Vec<u32>,
}

/// A node as it was when it was removed. Its links are to nodes removed later.
struct Removed<R> {
    node: usize,
    /// One over all the weight that left the node.
    scale: R,
    /// As shares of that weight.
    onward: Links<R>,
    sources: Links<R>,
}

/// A chain with every node removed, which answers questions in one pass each way.
pub(super) struct Solution<R> {
    removed: Vec<Removed<R>>,
}

impl<R: Real> Flows<R> {
    const ABSENT: u32 = u32::MAX;

    /// From each node's weights; `None` is the way out of the chain.
    pub(super) fn new<Row>(rows: impl ExactSizeIterator<Item = Row>) -> Flows<R>
    where
        Row: Iterator<Item = (Option<usize>, f64)>,
    {
        let len = rows.len();
        let mut flows = Flows {
            onward: vec![Vec::new(); len],
            absorbed: vec![R::from(0.0); len],
            sources: vec![Vec::new(); len],
            source_counts: vec![0; len],
            positions: vec![Self::ABSENT; len],
        };
        let mut links = Vec::new();
        for (node, row) in rows.enumerate() {
            links.clear();
            for (to, weight) in row {
                match to {
                    Some(to) => links.push((to as u32, R::from(weight))),
                    None => flows.absorbed[node] = flows.absorbed[node] + R::from(weight),
                }
            }
            flows.merge(node, &links, R::from(1.0));
        }
        flows
    }

    /// Adds `factor` times `links` to what leaves `node`. What returns to the node itself is dropped.
    fn merge(&mut self, node: usize, links: &[(u32, R)], factor: R) {
        let onward = &mut self.onward[node];
        for (position, &(to, _)) in onward.iter().enumerate() {
            self.positions[to as usize] = position as u32;
        }
        for &(to, weight) in links {
            if let Some((_, sum)) = onward.get_mut(self.positions[to as usize] as usize) {
                *sum = *sum + weight * factor;
            } else if to as usize != node {
                self.positions[to as usize] = onward.len() as u32;
                onward.push((to, weight * factor));
                self.sources[to as usize].push(node as u32);
                self.source_counts[to as usize] += 1;
            }
        }
        for &(to, _) in onward.iter() {
            self.positions[to as usize] = Self::ABSENT;
        }
    }

    /// The most links that removing `node` can make.
    fn connectedness(&self, node: usize) -> usize {
        self.source_counts[node].saturating_mul(self.onward[node].len())
    }

    /// Every node must have a way out of the chain.
    pub(super) fn solve(mut self, meter: &mut Meter) -> Result<Solution<R>, Unsolved> {
        let len = self.onward.len();
        let mut queue: BinaryHeap<_> =
            (0..len).map(|node| Reverse((self.connectedness(node), node))).collect();
        let mut gone = vec![false; len];
        let mut removed = Vec::with_capacity(len);
        while let Some(Reverse((connectedness, node))) = queue.pop() {
            // A node is queued anew whenever its links change; only the latest entry counts.
            if gone[node] || connectedness != self.connectedness(node) {
                continue;
            }
            gone[node] = true;
            let step = self.remove(node, meter)?;
            let neighbours = step.onward.iter().chain(&step.sources).map(|&(other, _)| other as usize);
            queue.extend(neighbours.map(|other| Reverse((self.connectedness(other), other))));
            removed.push(step);
            if removed.len() == len {
                break;
            }
        }
        Ok(Solution { removed })
    }

    /// Sends all that flows into `node` straight on to where the node would send it.
    fn remove(&mut self, node: usize, meter: &mut Meter) -> Result<Removed<R>, Unsolved> {
        let mut onward = mem::take(&mut self.onward[node]);
        let pivot = onward.iter().fold(self.absorbed[node], |sum, &(_, weight)| sum + weight);
        if pivot.rounded() < SMALLEST_PIVOT {
            return Err(Unsolved::Overflow);
        }
        let scale = R::from(1.0) / pivot;
        for (to, weight) in &mut onward {
            *weight = *weight * scale;
            self.source_counts[*to as usize] -= 1;
        }
        let mut sources = Vec::with_capacity(self.source_counts[node]);
        for source in mem::take(&mut self.sources[node]) {
            let links = &mut self.onward[source as usize];
            let Some(position) = links.iter().position(|&(to, _)| to as usize == node) else { continue };
            let (_, weight) = links.swap_remove(position);
            let before = links.len();
            self.merge(source as usize, &onward, weight);
            let absorbed = self.absorbed[node] * scale * weight;
            self.absorbed[source as usize] = self.absorbed[source as usize] + absorbed;
            sources.push((source, weight));
            // The source's links were searched, marked and unmarked.
            meter.spend(3 * before + (2 + R::COST) * onward.len())?;
            meter.store(self.onward[source as usize].len() - before)?;
        }
        Ok(Removed { node, scale, onward, sources })
    }
}

impl<R: Real> Solution<R> {
    /// Turns each node's own cost, times its weights, into the expected cost from there to the end.
    pub(super) fn expect(&self, costs: &mut [R]) {
        for step in &self.removed {
            costs[step.node] = costs[step.node] * step.scale;
            scatter(costs, &step.sources, costs[step.node]);
        }
        for step in self.removed.iter().rev() {
            costs[step.node] = gather(costs, &step.onward, costs[step.node]);
        }
    }

    /// Turns the chance of starting at each node into the expected flow along each unit of its weights.
    pub(super) fn spread(&self, chances: &mut [R]) {
        for step in &self.removed {
            scatter(chances, &step.onward, chances[step.node]);
        }
        for step in self.removed.iter().rev() {
            chances[step.node] = gather(chances, &step.sources, chances[step.node]) * step.scale;
        }
    }

    /// The budget's units for one question.
    pub(super) fn cost(&self) -> usize {
        self.removed.iter().map(|step| R::COST * (2 + step.onward.len() + step.sources.len())).sum()
    }
}

fn scatter<R: Real>(values: &mut [R], links: &[(u32, R)], amount: R) {
    for &(node, weight) in links {
        values[node as usize] = values[node as usize] + amount * weight;
    }
}

fn gather<R: Real>(values: &[R], links: &[(u32, R)], own: R) -> R {
    links.iter().fold(own, |sum, &(node, weight)| sum + values[node as usize] * weight)
}
