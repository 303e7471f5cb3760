//! A record as text.

use std::fmt;
use std::str::FromStr;

use super::{Record, ReplayError, Step};
use crate::{Face, HouseRules, Input, Places, Rolls, Seat, Throw, TileId, Verdicts};

/// As in a [`Record`].
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Input(input) => input.fmt(f),
            Step::Join => f.write_str("join"),
            Step::Remove(seat) => write!(f, "remove={seat}"),
            Step::Absent(seat) => write!(f, "absent={seat}"),
            Step::Back(seat) => write!(f, "back={seat}"),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        let mut word = |word: fmt::Arguments<'_>| write!(f, "{}{word}", std::mem::replace(&mut gap, " "));
        if let Some(players) = self.players {
            word(format_args!("players={players}"))?;
        }
        if let Some(first) = self.first {
            word(format_args!("first={first}"))?;
        }
        if let Some(HouseRules { keep_one, captures, pieces, quiz, question_tiles, challenge_every }) =
            self.house_rules
        {
            let [keep_one, captures] = [keep_one, captures].map(|is_on| if is_on { "on" } else { "off" });
            word(format_args!("keep_one={keep_one} captures={captures} pieces={pieces}"))?;
            let asking = [(quiz, "quiz"), (question_tiles, "question_tiles")];
            asking
                .iter()
                .filter(|(is_on, _)| *is_on)
                .try_for_each(|(_, key)| word(format_args!("{key}=on")))?;
            if challenge_every > 0 {
                word(format_args!("challenge_every={challenge_every}"))?;
            }
        }
        (1..).zip(&self.steps).try_for_each(|(number, step)| match self.scores_of(number) {
            Some(scores) => word(format_args!("{scores}")),
            None => word(format_args!("{step}")),
        })
    }
}

/// Spaces, line breaks or commas part the words, and letter case is free.
impl FromStr for Record {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Record, ReplayError> {
        let mut read = Read::default();
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}');
        let mut words = text.split(is_gap).filter(|word| !word.is_empty()).peekable();
        while let Some(first) = words.next() {
            let mut word = first.to_owned();
            while let Some(score) =
                words.next_if(|next| first.starts_with(['s', 'S']) && next.parse::<i64>().is_ok())
            {
                word.extend([",", score]);
            }
            let number = read.record.steps.len() + 1;
            read.word(&word.to_ascii_lowercase()).ok_or(ReplayError::Unreadable { number, text: word })?;
        }
        let Read { quiz, question_tiles, challenge_every, .. } = read;
        match (read.keep_one, read.captures, read.pieces) {
            (None, None, None) if !quiz && !question_tiles && challenge_every == 0 => Ok(read.record),
            (Some(keep_one), Some(captures), Some(pieces)) => Ok(read.record.with_house_rules(HouseRules {
                keep_one,
                captures,
                pieces,
                quiz,
                question_tiles,
                challenge_every,
            })),
            _ => Err(ReplayError::HouseRules),
        }
    }
}

#[derive(Default)]
struct Read {
    record: Record,
    keep_one: Option<bool>,
    captures: Option<bool>,
    pieces: Option<u8>,
    quiz: bool,
    question_tiles: bool,
    challenge_every: u8,
}

impl Read {
    /// `None` if it means nothing.
    fn word(&mut self, word: &str) -> Option<()> {
        let switch = |value| ["off", "on"].iter().position(|&known| known == value).map(|is_on| is_on == 1);
        match word.split_once('=') {
            None if word == "join" => self.record.push(Step::Join),
            None => {
                let input = input(word)?;
                self.record.push(Step::Input(input));
                if matches!(input, Input::Rank(_)) && input.to_string() != word {
                    self.record.scores.push((self.record.steps.len(), word.to_owned()));
                }
            }
            Some(("remove", value)) => self.record.push(Step::Remove(seat(value)?)),
            Some(("absent", value)) => self.record.push(Step::Absent(seat(value)?)),
            Some(("back", value)) => self.record.push(Step::Back(seat(value)?)),
            // How a game began is said before its first step.
            Some(_) if !self.record.steps.is_empty() => return None,
            Some(("players", value)) => self.record.players = Some(value.parse().ok()?),
            Some(("first", value)) => {
                self.record.first = Some(seat(value)?).filter(|&first| first != Seat::FIRST)
            }
            Some(("keep_one", value)) => self.keep_one = Some(switch(value)?),
            Some(("captures", value)) => self.captures = Some(switch(value)?),
            Some(("pieces", value)) => self.pieces = Some(value.parse().ok()?),
            Some(("quiz", value)) => self.quiz = switch(value)?,
            Some(("question_tiles", value)) => self.question_tiles = switch(value)?,
            Some(("challenge_every", value)) => self.challenge_every = value.parse().ok()?,
            Some(_) => return None,
        }
        Some(())
    }
}

fn seat(number: &str) -> Option<Seat> {
    Seat::new(number.parse().ok()?)
}

fn input(word: &str) -> Option<Input> {
    Some(match word.split_at_checked(1)? {
        ("r", dice) if dice.trim_start_matches('+').contains('+') => {
            let faces: Option<Vec<u8>> = dice.split('+').map(|face| face.parse().ok()).collect();
            Input::Throw(Throw::apart(&faces?)?)
        }
        ("r", sum) => {
            let sum = sum.parse().ok().filter(|&sum| sum <= Rolls::HIGHEST)?;
            Face::new(sum).map_or(Input::Throw(Throw::total(sum)), Input::Roll)
        }
        ("c", id) => Input::Choose(TileId(id.parse().ok()?)),
        ("k", roll) => Input::Keep(roll.parse().ok()?),
        ("m", id) => Input::Move(TileId(id.parse().ok()?)),
        ("d", card) => Input::Draw(card.parse().ok()?),
        ("p", rival) => Input::Pick(seat(rival)?),
        ("s", scores) => {
            let scores: Option<Vec<i64>> = scores.split(',').map(|score| score.parse().ok()).collect();
            Input::Rank(Places::of(&scores?)?)
        }
        ("v", "-") => Input::Judge(Verdicts::NONE),
        ("v", digits) if !digits.is_empty() => {
            let rights: Option<Vec<_>> = digits.chars().map(|digit| Some(digit.to_digit(2)? == 1)).collect();
            Input::Judge(Verdicts::of(&rights?)?)
        }
        _ => return None,
    })
}
