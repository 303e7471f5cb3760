//! A browser that was removed comes back only if the host agrees.

use super::Host;
use super::visitor::Standing;
use crate::local::Local;
use crate::pulse::Pulse;
use crate::wire::link::{Farewell, Hello, ToGuest};
use crate::{EntryRequest, Refusal};

impl Host {
    /// A browser has one request at a time, however many tabs it opens.
    pub(super) fn keep_waiting(&mut self, local: &mut Local, index: usize, hello: &Hello) {
        for visitor in &mut self.visitors {
            if matches!(&visitor.standing, Standing::Knocking { hello: other, .. } if other.mark == hello.mark)
            {
                visitor.bid_farewell(local, Farewell::Unwelcome);
            }
        }
        let (id, visitor) = (self.table.room.roster.new_id(), &mut self.visitors[index]);
        visitor.standing = Standing::Knocking { id, hello: Box::new(hello.clone()) };
        visitor.link.pulse = Pulse::heard(local.now);
        visitor.send(local, &ToGuest::Wait);
    }

    pub(crate) fn entry_requests(&self) -> Vec<EntryRequest> {
        let request = |standing: &Standing| match standing {
            Standing::Knocking { id, hello } => {
                Some(EntryRequest { id: *id, name: hello.profile.checked().ok()?.name })
            }
            _ => None,
        };
        self.visitors.iter().filter_map(|visitor| request(&visitor.standing)).collect()
    }

    pub(super) fn answer_knock(&mut self, local: &mut Local, id: u32, granted: bool) -> Result<(), Refusal> {
        let knock = self.visitors.iter().enumerate().find_map(|(index, visitor)| match &visitor.standing {
            Standing::Knocking { id: other, hello } if *other == id => Some((index, hello.clone())),
            _ => None,
        });
        let (index, hello) = knock.ok_or(Refusal::NotNow)?;
        if granted {
            self.table.room.roster.unwelcome.retain(|mark| Some(*mark) != hello.mark);
            self.let_in(local, index, &hello);
        } else {
            self.visitors[index].bid_farewell(local, Farewell::Unwelcome);
        }
        Ok(())
    }
}
