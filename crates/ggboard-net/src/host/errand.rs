//! The one question that the host has put to its page's planner, whose answer comes later or never.

use std::task::Poll;

use ggboard_rules::{HouseRules, Rng};
use serde::de::DeserializeOwned;

use crate::local::Local;
use crate::planner::Question;
use crate::room::Room;
use crate::{BoardHash, Notice, codec};

/// Milliseconds after which the host does without an answer. A slow phone prepares an expert in a few seconds.
const PATIENCE_MS: u64 = 15_000;

#[derive(Default)]
pub(super) struct Errand(Option<Asked>);

struct Asked {
    /// Random, so that an answer to an earlier host on this page is not taken. It is the bot's seed too.
    ticket: u64,
    about: (BoardHash, Option<HouseRules>, Question),
    answer: Option<Vec<u8>>,
    until: u64,
}

impl Errand {
    /// The answer, or `None` if there will be none. Until then, each call asks if that has not been done.
    pub(super) fn poll<T: DeserializeOwned>(
        &mut self,
        local: &mut Local,
        room: &Room,
        question: Question,
        rng: &mut Rng,
    ) -> Poll<Option<T>> {
        let Some(pack) = room.own(local.pack.as_ref()) else { return Poll::Ready(None) };
        let about = (pack.label().public.hash, room.roster.house_rules, question);
        match &self.0 {
            // Even a stale question is waited for, or they would pile up.
            Some(Asked { answer: None, until, .. }) if local.now < *until => {}
            Some(asked) if asked.about == about => {
                return Poll::Ready(asked.answer.as_ref().and_then(|answer| codec::decode(answer).ok()));
            }
            _ => {
                let (ticket, board) = (rng.next_u64(), pack.part(about.0).unwrap_or_default().to_vec());
                local.notify(Notice::Plan(ticket, board, codec::encode(&(about.1, &about.2, ticket))));
                self.0 = Some(Asked { ticket, about, answer: None, until: local.now + PATIENCE_MS });
            }
        }
        Poll::Pending
    }

    pub(super) fn hear(&mut self, ticket: u64, answer: Vec<u8>) {
        if let Some(asked) = self.0.as_mut().filter(|asked| asked.ticket == ticket) {
            asked.answer = Some(answer);
        }
    }

    /// When the wait for an answer ends.
    pub(super) fn due(&self) -> Option<u64> {
        self.0.as_ref().filter(|asked| asked.answer.is_none()).map(|asked| asked.until)
    }
}
