//! Taking a room's code as an id at the broker, answering under it, and giving it up.

use super::letter::{Body, Letter, Note, Word};
use super::{Broker, Line, Step, id_of, socket_of};
use crate::key::{Key, Term};
use crate::roster::MAX_MEMBERS;
use crate::signaling::{FromServer, Listing, Presence};

/// Milliseconds after which a claim that is neither granted nor denied costs the connection.
const BID_MS: u64 = 8_000;

/// A claim that waits for the broker, or for the code's holder.
pub(super) struct Bid {
    term: Term,
    since: u64,
}

impl Bid {
    pub(super) fn is_overdue(&self, now: u64) -> bool {
        now >= self.since + BID_MS
    }
}

/// One spell with the code.
pub(super) struct Hold {
    /// Stands for the host's socket in listings.
    pub(super) number: u64,
    term: Term,
    /// Those who have looked, the latest first. They are told when it ends.
    lookers: Vec<u64>,
}

impl Broker {
    pub(super) fn claim(&mut self, now: u64, term: Term, displace: bool) {
        let is_own_tabs =
            |known: &Listing| known.term.host == term.host && matches!(known.host, Presence::Online(_));
        if let Some(hold) = &mut self.hold {
            hold.term = term;
            self.tell(&FromServer::Granted, &[]);
        } else if let Some(known) = self.known.clone().filter(|known| displace && is_own_tabs(known)) {
            // The peer claims again as soon as it hears that the other tab has let go.
            self.ask_holder(Note::Displace(term));
            self.tell(&FromServer::Denied(known), &[]);
        } else if let Some(code) = self.code {
            self.claim = Some(Bid { term, since: now });
            self.open(Line::Code, code.as_str());
        }
    }

    /// Takes a listing that the hold with this number has sent.
    pub(super) fn hear_listing(&mut self, number: u64, listing: Listing) {
        let is_own = self.last_hold == Some(number);
        if is_own != self.hold.is_some() {
            // It was on its way while the code changed hands.
            return;
        }
        self.known = Some(listing.clone());
        match self.claim.take_if(|_| matches!(listing.host, Presence::Online(_))) {
            Some(bid) => {
                let is_in_use = bid.term.host == listing.term.host;
                self.deny(listing);
                if is_in_use {
                    self.tell(&FromServer::InUse, &[]);
                }
            }
            None => self.tell(&FromServer::Found(Some(listing)), &[]),
        }
    }

    pub(super) fn hear_as_holder(&mut self, word: Word) {
        if word == Word::Taken {
            return self.find_taken();
        }
        if let Some(Bid { term, .. }) = self.claim.take() {
            let number = self.draw();
            self.known = Some(Listing { term, former: Vec::new(), host: Presence::Online(number) });
            (self.hold, self.last_hold) = (Some(Hold { number, term, lookers: Vec::new() }), Some(number));
            self.tell(&FromServer::Granted, &[]);
        }
        let (Some(hold), Some(code)) = (&mut self.hold, self.code) else { return };
        match word {
            Word::Expired(id) => {
                socket_of(&id).into_iter().for_each(|id| self.tell(&FromServer::Gone(id), &[]))
            }
            Word::From(id, Some(letter)) => match (socket_of(&id), letter.body) {
                (Some(from), Body::Note(Note::Look)) => {
                    hold.lookers.retain(|looker| *looker != from);
                    hold.lookers.insert(0, from);
                    hold.lookers.truncate(2 * MAX_MEMBERS);
                    let listing = Note::Listing(hold.term, Presence::Online(hold.number));
                    let letter = Letter { hold: hold.number, body: Body::Note(listing) };
                    self.post(Line::Code, &id, letter);
                }
                (_, Body::Note(Note::Displace(term)))
                    if term.host == hold.term.host && term.is_above(&hold.term) && term.is_signed(code) =>
                {
                    self.let_go(term, Presence::Leased);
                }
                (Some(from), body) if letter.hold == hold.number => self.pass_in(from, body),
                _ => {}
            },
            _ => {}
        }
    }

    pub(super) fn resign(&mut self) {
        if let Some(hold) = &self.hold {
            self.let_go(hold.term, Presence::Vacant);
        }
    }

    /// Otherwise the claim waits for the holder's answer to the look that went with it.
    fn find_taken(&mut self) {
        self.steps.push_back(Step::Close(Line::Code));
        let Some(Bid { term, .. }) = self.claim else { return };
        if term.epoch == 1 && self.last_hold.is_none() {
            // The code was drawn just now, so whoever has it is a stranger, perhaps in another program.
            let term = Term { host: Key([0; 32]), ..term };
            self.deny(Listing { term, former: Vec::new(), host: Presence::Leased });
        } else if let Some(known) =
            self.known.clone().filter(|known| !matches!(known.host, Presence::Online(_)))
        {
            // The last holder's socket may be about to close, and the peer tries again.
            self.deny(known);
        }
    }

    fn deny(&mut self, listing: Listing) {
        self.claim = None;
        self.steps.push_back(Step::Close(Line::Code));
        self.tell(&FromServer::Denied(listing), &[]);
    }

    /// Tells everyone how the room now stands, which the broker would take seconds to show.
    fn let_go(&mut self, term: Term, host: Presence) {
        let Some(hold) = self.hold.take() else { return };
        for looker in hold.lookers {
            let letter = Letter { hold: hold.number, body: Body::Note(Note::Listing(term, host)) };
            self.post(Line::Code, &id_of(looker), letter);
        }
        self.steps.push_back(Step::Close(Line::Code));
        self.known = Some(Listing { term, former: Vec::new(), host });
        self.tell(&FromServer::Found(self.known.clone()), &[]);
    }
}
