//! The seats that this browser holds: for each, the room and the secret key that gets back into it.

use std::fmt::Write;

use ggboard_net::RoomCode;

/// The first line of the stored text.
const HEADER: &str = "ggboard-tickets 1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub(crate) code: RoomCode,
    pub(crate) key: [u8; 32],
    /// The hash of the room's board, once that is stored.
    pub(crate) board: Option<String>,
    pub(crate) name: String,
}

impl Ticket {
    /// Where this seat's saved game is stored.
    pub(crate) fn game_key(&self) -> String {
        self.key_of("game")
    }

    /// Where its questions and their results are, if this device has some.
    pub(crate) fn lesson_keys(&self) -> [String; 2] {
        [self.key_of("questions"), self.key_of("results")]
    }

    fn key_of(&self, kind: &str) -> String {
        format!("{kind}-{}", hex(&self.key[..6]))
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.splitn(4, ' ');
        let code = fields.next()?.parse().ok()?;
        let key = secret(fields.next()?)?;
        let board = fields.next().filter(|&hash| hash != "-").map(str::to_owned);
        Some(Self { code, key, board, name: fields.next()?.to_owned() })
    }
}

/// Where the board with this hash is stored.
pub(crate) fn board_key(hash: &str) -> String {
    format!("board-{hash}")
}

/// Undoes [`hex`].
pub(crate) fn secret(digits: &str) -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = u8::from_str_radix(digits.get(2 * index..2 * index + 2)?, 16).ok()?;
    }
    (digits.len() == 64).then_some(bytes)
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

/// Tickets, the last used first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tickets(pub(crate) Vec<Ticket>);

impl Tickets {
    pub(crate) fn read(text: &str) -> Self {
        let mut lines = text.lines();
        Self(if lines.next() == Some(HEADER) { lines.filter_map(Ticket::read).collect() } else { Vec::new() })
    }

    pub(crate) fn write(&self) -> String {
        let mut text = format!("{HEADER}\n");
        for Ticket { code, key, board, name } in &self.0 {
            let _ = writeln!(text, "{code} {} {} {name}", hex(key), board.as_deref().unwrap_or("-"));
        }
        text
    }

    /// The ticket for a room: that of the player with this name, where several tabs played there.
    pub(crate) fn find(&self, code: RoomCode, name: &str) -> Option<&Ticket> {
        let mut of_room = self.0.iter().filter(|ticket| ticket.code == code);
        of_room.clone().find(|ticket| ticket.name == name).or_else(|| of_room.next())
    }

    /// Drops the ticket with `key`, and puts `ticket` first if there is one. Returns the storage keys of the
    /// saved games, lessons and boards that no ticket needs any more.
    pub(crate) fn replace(&mut self, key: &[u8; 32], ticket: Option<Ticket>) -> Vec<String> {
        let before = self.storage_keys();
        self.0.retain(|other| other.key != *key);
        if let Some(ticket) = ticket {
            self.0.insert(0, ticket);
        }
        let after = self.storage_keys();
        before.into_iter().filter(|key| !after.contains(key)).collect()
    }

    fn storage_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for ticket in &self.0 {
            keys.push(ticket.game_key());
            keys.extend(ticket.lesson_keys());
            keys.extend(ticket.board.as_deref().map(board_key));
        }
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticket(code: &str, byte: u8, board: Option<&str>, name: &str) -> Ticket {
        Ticket {
            code: code.parse().unwrap(),
            key: [byte; 32],
            board: board.map(Into::into),
            name: name.into(),
        }
    }

    #[test]
    fn the_frozen_sample_of_version_1_is_read_and_written() {
        let sample = include_str!("samples/tickets-v1.txt");
        let tickets =
            Tickets(vec![ticket("K7MPQ2", 0xab, Some("0a1b"), "Ana Lúcia"), ticket("A1B2C3", 7, None, "Bo")]);
        assert_eq!(Tickets::read(sample), tickets);
        assert_eq!(tickets.write(), sample);
        assert_eq!(tickets.0[0].game_key(), "game-abababababab");
    }

    #[test]
    fn a_damaged_line_costs_only_its_own_ticket() {
        let good = Tickets(vec![ticket("K7MPQ2", 1, None, "Ana")]);
        assert_eq!(Tickets::read(&format!("{}A1B2C3 a{}a - Bo\n\nx", good.write(), "é".repeat(31))), good);
    }

    #[test]
    fn two_players_of_one_browser_each_find_their_own_seat() {
        let tickets = Tickets(vec![ticket("K7MPQ2", 1, None, "Bo"), ticket("K7MPQ2", 2, None, "Ana")]);
        let found = |code: &str, name| tickets.find(code.parse().unwrap(), name).map(|ticket| ticket.key[0]);
        assert_eq!(
            [found("K7MPQ2", "Ana"), found("K7MPQ2", "Cy"), found("A1B2C3", "Ana")],
            [Some(2), Some(1), None]
        );
    }

    #[test]
    fn a_board_is_kept_until_its_last_ticket_goes() {
        let mut tickets =
            Tickets(vec![ticket("K7MPQ2", 1, Some("b"), "Ana"), ticket("K7MPQ2", 2, Some("b"), "Bo")]);
        assert_eq!(
            tickets.replace(&[1; 32], None),
            ["game-010101010101", "questions-010101010101", "results-010101010101"]
        );
        assert_eq!(tickets.replace(&[2; 32], Some(ticket("K7MPQ2", 2, Some("c"), "Bo"))), ["board-b"]);
    }

    #[test]
    fn no_ticket_is_pushed_out_by_newer_ones() {
        let mut tickets = Tickets::default();
        let freed: Vec<_> =
            (0..40).flat_map(|n| tickets.replace(&[n; 32], Some(ticket("K7MPQ2", n, None, "Ana")))).collect();
        assert_eq!((freed, tickets.0.len()), (Vec::<String>::new(), 40));
    }
}
