//! Tells each device what it may know of the question. Nothing else ever sends a word of one.

use super::Host;
use crate::id::MemberId;
use crate::local::Local;
use crate::wire::link::{CHUNK_BYTES, ToGuest};
use crate::{Channel, codec};

/// What one device was last told.
#[derive(Clone, Copy, Default)]
pub(super) struct Told {
    /// Of the desk. `None` if it must be told again, as after its own answer.
    pub(super) edition: Option<u32>,
    /// The id of the question that it shows, and whose picture it has been sent.
    question: Option<u32>,
}

impl Told {
    /// Notes that the device is now told. Gives whether it must be, and whether the question is new to it.
    fn catch_up(&mut self, edition: u32, question: Option<u32>) -> (bool, bool) {
        let old = std::mem::replace(self, Told { edition: Some(edition), question });
        (old.edition != self.edition && old.question.or(question).is_some(), old.question != question)
    }
}

impl Host {
    pub(super) fn tell_question(&mut self, local: &mut Local) {
        let (table, edition) = (&self.table, self.table.desk.edition);
        let is_behind = |told: Told| told.edition != Some(edition);
        if !is_behind(self.told)
            && !self.visitors.iter().any(|visitor| visitor.is_informed() && is_behind(visitor.told))
        {
            return;
        }
        let (contest, voices) = (table.desk.lesson.contest(), table.voices());
        let (expected, judged) =
            (table.expected(local.now), Vec::from_iter(table.judged().map(|place| place.id)));
        let mut shown =
            contest.map(|(contest, question)| (contest, contest.shown(question, &expected, &judged)));
        let mut for_member = |member: MemberId| {
            let Some((contest, asked)) = &mut shown else { return Vec::new() };
            asked.own = voices
                .iter()
                .filter(|(own, _)| *own == member)
                .map(|&(_, voice)| contest.own(voice))
                .collect();
            let mut asked = asked.clone();
            asked
                .outcome
                .iter_mut()
                .filter(|_| member == table.me)
                .for_each(|outcome| outcome.tallies.extend(contest.written()));
            codec::encode(&asked)
        };
        let id = contest.map(|(contest, _)| contest.id);
        let picture = contest.and_then(|(_, question)| question.picture.as_deref()).unwrap_or_default();

        let mut lacking = Vec::new();
        for (index, visitor) in
            self.visitors.iter_mut().enumerate().filter(|(_, visitor)| visitor.is_informed())
        {
            let (is_due, is_new) = visitor.told.catch_up(edition, id);
            if let Some(member) = visitor.member().filter(|_| is_due) {
                visitor.link.send(
                    local,
                    Channel::Play,
                    &codec::encode_with(&ToGuest::Question, &for_member(member)),
                );
                lacking.extend(is_new.then_some(index));
            }
        }
        let (is_due, is_new) = self.told.catch_up(edition, id);
        if is_due {
            local.show_question(for_member(table.me));
        }
        let Some(id) = id else { return };
        if is_new {
            local.asking.add_to_picture(id, 0, picture);
        }
        // After everyone has the words.
        for (at, part) in
            (0..).step_by(CHUNK_BYTES).zip(picture.chunks(CHUNK_BYTES)).filter(|_| !lacking.is_empty())
        {
            let message = codec::encode_with(&ToGuest::Picture { id, at }, part);
            lacking.iter().for_each(|&index| self.visitors[index].link.send(local, Channel::Bulk, &message));
        }
    }
}
