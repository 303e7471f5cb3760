//! Reads what the host sends, and keeps this device's copy of the room. None of it is taken on trust.

use super::Guest;
use crate::codec::{self, Malformed};
use crate::lineage::Parting;
use crate::local::Local;
use crate::room::Room;
use crate::wire::link::{Farewell, News, Request, ToGuest, ToHost, Update};
use crate::{Channel, Failure, Notice, Status, name};

/// Milliseconds of allowance that a host's message costs, and the ceiling: five times what a table of
/// bots sends at the instant pace.
const MESSAGE_MS: (u64, u64) = (1, 10_000);

/// Milliseconds after a host's deadline at which it is pinged, in case its timers are being slowed.
const NUDGE_MS: u64 = 250;

impl Guest {
    /// Takes a frame from the link or call with this number. A bad one costs the host that link.
    pub(super) fn frame(&mut self, local: &mut Local, number: u32, channel: Channel, frame: &[u8]) {
        if self.read_frame(local, number, channel, frame).is_err()
            && let Some(link) = self.numbered(number)
        {
            link.break_off();
        }
    }

    fn read_frame(
        &mut self,
        local: &mut Local,
        number: u32,
        channel: Channel,
        frame: &[u8],
    ) -> Result<(), Malformed> {
        self.numbered(number).ok_or(Malformed)?.receive(channel, frame)?;
        while let Some(bytes) = self.numbered(number).and_then(|link| link.next_message(local.now, channel)) {
            codec::require(self.messages.spend(local.now, MESSAGE_MS.0, MESSAGE_MS.1))?;
            let (message, payload) = codec::split(&bytes)?;
            codec::require(
                payload.is_empty()
                    || matches!(
                        message,
                        ToGuest::Chunk { .. }
                            | ToGuest::Question
                            | ToGuest::Picture { .. }
                            | ToGuest::Challenge
                    ),
            )?;
            self.message(local, number, message, payload)?;
        }
        Ok(())
    }

    fn message(
        &mut self,
        local: &mut Local,
        number: u32,
        message: ToGuest,
        payload: &[u8],
    ) -> Result<(), Malformed> {
        let admitted = self.link.as_ref().is_some_and(|link| link.number == number);
        match message {
            ToGuest::Farewell(why) => self.farewell(local, why)?,
            ToGuest::Update(update) => self.update(local, *update, admitted)?,
            // Its channel may overtake the first update.
            ToGuest::Picture { id, at } => {
                local.asking.add_to_picture(id, at, payload);
                local.unseen = true;
            }
            _ if !admitted => return self.message_outside(local, &message),
            ToGuest::Wait => return Err(Malformed),
            ToGuest::Pong => {}
            ToGuest::Ping => self.send(local, &ToHost::Pong),
            ToGuest::Probe => self.send(local, &ToHost::Here),
            ToGuest::Refused(refusal) => local.notify(Notice::Refused(refusal)),
            ToGuest::Reaction { member, index } => {
                local.notify_reaction(&self.room.as_ref().ok_or(Malformed)?.roster, member, index);
            }
            ToGuest::Question => self.hear_question(local, payload),
            ToGuest::Challenge => local.show_challenge(payload.to_vec()),
            ToGuest::Chunk { part, index } => {
                if let (Some(download), Some(room)) = (&mut self.download, &self.room) {
                    download.receive(local, room, part, index, payload)?;
                }
            }
        }
        // After a sleep, what had piled up comes before the socket has been mended.
        if local.socket.challenge().is_some() {
            self.heard_host_at = Some(local.now);
        }
        Ok(())
    }

    /// A host that was reloaded may have lost the last replies, so on a new link they are sent again.
    fn hear_question(&mut self, local: &mut Local, asked: &[u8]) {
        if asked.is_empty() {
            self.replies.clear();
        } else if local.asking.bytes.is_empty() {
            for reply in self.replies.clone() {
                self.send(local, &ToHost::Request(Request::Reply(reply)));
            }
        }
        local.show_question(asked.to_vec());
    }

    fn message_outside(&mut self, local: &mut Local, message: &ToGuest) -> Result<(), Malformed> {
        let call = self.call.as_mut().filter(|call| call.greeted).ok_or(Malformed)?;
        match (message, call.waiting) {
            (ToGuest::Wait, false) => call.waiting = true,
            (ToGuest::Ping, true) => call.link.send(local, Channel::Play, &codec::encode(&ToHost::Pong)),
            (ToGuest::Pong, true) => {}
            _ => return Err(Malformed),
        }
        Ok(())
    }

    /// An error closes the link and leaves the guest seeking a host.
    fn farewell(&mut self, local: &mut Local, why: Farewell) -> Result<(), Malformed> {
        let status = match why {
            Farewell::Full => Status::Failed(Failure::Full),
            Farewell::FullOfWatchers => Status::Failed(Failure::FullOfWatchers),
            Farewell::Locked => Status::Failed(Failure::Locked),
            Farewell::BadName => Status::Failed(Failure::BadName),
            Farewell::InUse => Status::InUse,
            Farewell::Displaced => Status::Displaced,
            Farewell::Removed => Status::Removed,
            Farewell::Unwelcome => Status::Failed(Failure::Unwelcome),
            Farewell::HostLeft | Farewell::HandedOn => {
                self.handed_on = why == Farewell::HandedOn;
                return Err(Malformed);
            }
        };
        self.end(local, status);
        Ok(())
    }

    /// Checks all of an update before any of it is applied.
    fn update(&mut self, local: &mut Local, update: Update, admitted: bool) -> Result<(), Malformed> {
        let Update { roster, history, news, steps, snapshot } = update;
        let known = self.room.as_ref().map(|room| &room.roster);
        let (code, term) = match admitted {
            true => known.map(|roster| (roster.code, roster.term)),
            false => {
                self.call.as_ref().filter(|call| call.greeted).map(|call| (local.socket.code, call.term))
            }
        }
        .ok_or(Malformed)?;
        codec::require(admitted || (roster.is_some() && history.is_some()))?;
        if let Some(roster) = &roster {
            let same_term = (roster.code, roster.term) == (code, term);
            codec::require(
                roster.is_sound() && roster.term.host == term.host && roster.id_of(local.key).is_some(),
            )?;
            codec::require(same_term || roster.term.is_signed(roster.code))?;
        }
        codec::require(snapshot.fits(roster.as_ref().or(known).ok_or(Malformed)?))?;
        codec::require(history.as_ref().is_none_or(|history| history.is_sound()))?;
        codec::require(
            news.iter().all(|news| !matches!(news, News::Entry(entry) if !name::is_plain(&entry.name))),
        )?;

        let brought = self.room.as_ref().filter(|_| !admitted).cloned();
        if !admitted {
            self.enter(local.now);
            local.reopened = false;
            local.show_question(Vec::new());
        }
        let room = match (&mut self.room, roster) {
            (Some(room), None) => room,
            (Some(room), Some(roster)) => {
                room.roster = roster;
                room
            }
            (slot, roster) => slot.insert(Room::new(roster.ok_or(Malformed)?)),
        };
        self.wait = snapshot.wait.map(|(what, left_ms)| (what, local.now + u64::from(left_ms)));
        self.nudge_at = self.wait.map(|(_, due)| due + NUDGE_MS);
        room.snapshot = snapshot;
        if let Some(history) = history {
            (room.history, self.answered) = (history, None);
            local.notify(Notice::Jumped);
        }
        let entries = news.into_iter().filter_map(|news| match news {
            News::Played(event) => room.entry_for(event),
            News::Entry(entry) => Some(entry),
        });
        let entries = entries.collect();
        local.record(room, entries, &steps);
        if let Some(brought) = brought.filter(|brought| room.parting(brought).is_some_and(Parting::is_later))
        {
            local.set_aside(brought);
        }
        local.review_later(room);
        let offer = local
            .later
            .as_ref()
            .filter(|_| !admitted)
            .map(|later| ToHost::Later(Box::new(later.room.clone())));
        if let (Some(offer), Some(link)) = (offer, &mut self.link) {
            link.send(local, Channel::Bulk, &codec::encode(&offer));
        }

        self.watch = room.roster.watchers().any(|member| member.key == local.key);
        self.displace &= room.roster.term.host == local.key;
        if room.roster.code != local.socket.code {
            local.socket.restart(&mut local.out, room.roster.code);
            self.forget_server();
        }
        self.want_board(local);
        Ok(())
    }
}
