//! Breadth-first search, which validation, bots and analysis all need.

/// A directed graph on the nodes `0..len`.
pub(crate) struct Graph {
    successors: Vec<Vec<u32>>,
}

impl Graph {
    pub(crate) fn new(len: usize) -> Graph {
        Graph { successors: vec![Vec::new(); len] }
    }

    pub(crate) fn len(&self) -> usize {
        self.successors.len()
    }

    pub(crate) fn connect(&mut self, from: usize, to: usize) {
        self.successors[from].push(to as u32);
    }

    pub(crate) fn reversed(&self) -> Graph {
        let mut reversed = Graph::new(self.len());
        for (from, successors) in self.successors.iter().enumerate() {
            for &to in successors {
                reversed.connect(to as usize, from);
            }
        }
        reversed
    }

    /// The fewest edges from any of `seeds` to each node.
    pub(crate) fn distances(&self, seeds: impl IntoIterator<Item = usize>) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.len()];
        self.search(seeds, &mut distances);
        distances
    }

    /// Fills in the distances that are still `None`, never crossing a node that already has one.
    /// Returns the nodes that it found, nearest first.
    pub(crate) fn search(
        &self,
        seeds: impl IntoIterator<Item = usize>,
        distances: &mut [Option<u32>],
    ) -> Vec<usize> {
        let mut found = Vec::new();
        for seed in seeds {
            if distances[seed].is_none() {
                distances[seed] = Some(0);
                found.push(seed);
            }
        }
        let mut visited = 0;
        while let Some(&node) = found.get(visited) {
            visited += 1;
            for &next in &self.successors[node] {
                if distances[next as usize].is_none() {
                    distances[next as usize] = distances[node].map(|distance| distance + 1);
                    found.push(next as usize);
                }
            }
        }
        found
    }
}
