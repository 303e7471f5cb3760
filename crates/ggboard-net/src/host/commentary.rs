//! Tells each device how the challenge stands for it.

use super::Host;
use crate::id::MemberId;
use crate::local::Local;
use crate::wire::link::ToGuest;
use crate::{Channel, codec};

impl Host {
    pub(super) fn tell_challenge(&mut self, local: &mut Local) {
        let movers = std::mem::take(&mut self.table.arena.movers);
        let (table, arena, mut common) = (&self.table, &self.table.arena, None);
        let mut news_for = |member: MemberId, told: &mut Option<u32>| {
            let is_due = told.replace(arena.edition) != Some(arena.edition) || movers.contains(&member);
            let Some(bout) = arena.bout.as_ref().filter(|_| is_due) else { return is_due.then(Vec::new) };
            let shown = common
                .get_or_insert_with(|| bout.shown(&table.seated(), table.challenge().unwrap_or_default()));
            bout.fit_to(member, arena.clock, shown);
            Some(codec::encode(shown))
        };
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.is_informed()) {
            if let Some(bytes) = visitor.member().and_then(|member| news_for(member, &mut visitor.commented))
            {
                visitor.link.send(local, Channel::Play, &codec::encode_with(&ToGuest::Challenge, &bytes));
            }
        }
        news_for(table.me, &mut self.commented).into_iter().for_each(|bytes| local.show_challenge(bytes));
    }
}
