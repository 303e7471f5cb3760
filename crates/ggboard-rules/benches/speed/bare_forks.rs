//! Mapa Urbano between four random players, as one loop over flat tables: no state to keep, no inputs, no events.

use ggboard_rules::{Action, Board, Face, FinishRule, Rng, TileId, TileKind};

#[derive(Clone, Copy)]
enum Does {
    Nothing,
    Jump(u8),
    Skip(u8),
    Again,
    Paths([u8; 6]),
    Jail { release: [bool; 6], turns: u8 },
}

/// Padded so that no index needs a check.
pub struct Tables {
    start: u8,
    is_finish: [bool; 256],
    ways: [u8; 256],
    exits: [[u8; 4]; 256],
    does: [Does; 256],
}

impl Tables {
    pub fn of(board: &Board) -> Tables {
        assert!(board.finish_rule() == FinishRule::Reach && board.roll_again().iter().next().is_none());
        let index = |id: TileId| {
            u8::try_from(board.tiles().iter().position(|tile| tile.id() == id).unwrap()).unwrap()
        };
        let (start, does) = (index(board.start()), [Does::Nothing; 256]);
        let mut tables =
            Tables { start, is_finish: [false; 256], ways: [0; 256], exits: [[0; 4]; 256], does };
        for (at, tile) in board.tiles().iter().enumerate() {
            tables.is_finish[at] = tile.kind() == TileKind::Finish;
            tables.ways[at] = tile.connections().len() as u8;
            for (way, &exit) in tile.connections().iter().enumerate() {
                tables.exits[at][way] = index(exit);
            }
            tables.does[at] = match tile.action().copied() {
                None => Does::Nothing,
                Some(Action::MoveForward { target, again: false, .. })
                | Some(Action::MoveBack { target, again: false, .. }) => Does::Jump(index(target)),
                Some(Action::GoToStart) => Does::Jump(start),
                Some(Action::SkipTurn { turns, .. }) => Does::Skip(turns),
                Some(Action::PlayAgain) => Does::Again,
                Some(Action::RollForPath { targets, .. }) => {
                    Does::Paths(targets.map(|to| to.map_or(at as u8, index)))
                }
                Some(Action::Jail { release, max_turns, .. }) => {
                    Does::Jail { release: Face::ALL.map(|face| release.contains(face)), turns: max_turns }
                }
                Some(other) => panic!("the bare loop does not play {other:?}"),
            };
        }
        tables
    }

    /// Plays games of four, and returns their turns.
    pub fn play(&self, games: u64) -> u64 {
        let mut rng = Rng::new(1);
        (0..games).map(|_| self.game(&mut rng)).sum()
    }

    fn game(&self, rng: &mut Rng) -> u64 {
        // Each piece's tile, skips and turns in jail.
        let (mut pieces, mut turns) = ([(self.start, 0_u8, 0_u8); 4], 0);
        loop {
            for (tile, skips, jail) in &mut pieces {
                turns += 1;
                if *skips > 0 {
                    *skips -= 1;
                    continue;
                }
                loop {
                    let pips = usize::from(rng.face().get());
                    if *jail > 0 {
                        let free = matches!(self.does[usize::from(*tile)], Does::Jail { release, .. } if release[pips - 1]);
                        *jail = if free { 0 } else { *jail - 1 };
                        if !free {
                            break;
                        }
                    }
                    for _ in 0..pips {
                        let at = usize::from(*tile);
                        let way = if self.ways[at] > 1 { rng.below(self.ways[at].into()) } else { 0 };
                        *tile = self.exits[at][way % 4];
                        if self.is_finish[usize::from(*tile)] {
                            return turns;
                        }
                    }
                    match self.does[usize::from(*tile)] {
                        Does::Nothing => {}
                        Does::Jump(to) => *tile = to,
                        Does::Skip(lost) => *skips = lost,
                        Does::Again => continue,
                        Does::Paths(targets) => *tile = targets[usize::from(rng.face().get()) - 1],
                        Does::Jail { turns, .. } => *jail = turns,
                    }
                    break;
                }
                if self.is_finish[usize::from(*tile)] {
                    return turns;
                }
            }
        }
    }
}
