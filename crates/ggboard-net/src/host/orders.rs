//! What the host does about a member's request, and about a command that only it may give.

use ggboard_rules::Board;

use super::{Exit, Host};
use crate::id::MemberId;
use crate::local::Local;
use crate::roster::Owner;
use crate::signaling::ToServer;
use crate::wire::link::{Farewell, Request, ToGuest};
use crate::{BoardPack, Command, Happening, Notice, PlayerId, REACTIONS, Refusal, Reply, Stage, Status};

/// The shortest turn timer, in seconds, that leaves time to read a fork.
const LEAST_TIMER_S: u16 = 5;

/// Milliseconds of allowance that a reaction costs, and the ceiling: five at once, then two a second.
const REACTION_MS: (u64, u64) = (500, 2_500);

impl Host {
    /// Acts on a request of this device's own players. They take the same way as a guest's.
    pub(crate) fn request_here(&mut self, local: &mut Local, request: Request) -> Result<(), Refusal> {
        if matches!(request, Request::Leave) {
            self.resign(local);
            return Ok(());
        }
        if self.is_unconfirmed(local) {
            return Err(Refusal::NotConnected);
        }
        self.request(local, self.table.me, request)
    }

    pub(super) fn request(
        &mut self,
        local: &mut Local,
        member: MemberId,
        request: Request,
    ) -> Result<(), Refusal> {
        let table = &mut self.table;
        let owns = |player| table.players_of(member).contains(&player).then_some(()).ok_or(Refusal::HostOnly);
        match request {
            Request::Play { epoch, decision, answer } => {
                if epoch == table.room.roster.term.epoch {
                    table.play(local, member, decision, answer);
                }
            }
            Request::React(index) => self.react(local, member, index),
            Request::Contend(contention) => table.arena.hear(local.now, member, &contention),
            Request::TakeOver => self.make_way(local, member),
            Request::Reply(reply) => self.hear_reply(local, member, &reply),
            Request::ChooseTeam(_) if !table.room.roster.settings.teams_chosen => {
                return Err(Refusal::HostOnly);
            }
            Request::ChooseTeam(_) if table.room.stage() != Stage::Lobby => return Err(Refusal::NotNow),
            Request::ChooseTeam(team) => table.move_pupil(member, Some(team))?,
            // During a game, it would be a way to change teams.
            Request::Watch
                if table.is_pupil(member) && (member == table.me || table.room.stage() == Stage::Lobby) =>
            {
                table.move_pupil(member, None)?;
            }
            _ if !table.can_reseat() => return Err(Refusal::NoBoard),
            Request::AddPlayer(_) if table.room.roster.settings.locked && member != table.me => {
                return Err(Refusal::Locked);
            }
            Request::AddPlayer(profile) => {
                table.seat_member(member, &profile.checked().map_err(|_| Refusal::BadName)?)?;
            }
            Request::Rename(player, profile) => {
                if member != table.me {
                    owns(player)?;
                }
                table.room.roster.dress(
                    player,
                    &profile.checked().map_err(|_| Refusal::BadName)?,
                    table.shape,
                );
            }
            Request::GiveUp(player) if owns(player).is_err() && member == table.me => {
                self.remove_other(local, player)?;
            }
            Request::GiveUp(player) => {
                owns(player)?;
                table.give_up(local.now, member, &[player])?;
            }
            Request::Watch => table.give_up(local.now, member, &table.players_of(member))?,
            Request::AskForSeat(player) => table.wish_for(member, player)?,
            // From a second tab with the host's key, this must not unseat the first.
            Request::Leave if member == table.me => {}
            Request::Leave => table.dismiss(local.now, member, &Happening::Left),
        }
        Ok(())
    }

    /// Whoever answers hears at once that it has arrived.
    fn hear_reply(&mut self, local: &Local, member: MemberId, reply: &Reply) {
        if self.table.hear_reply(local.now, member, reply) {
            let visitor = self.visitors.iter_mut().find(|visitor| visitor.member() == Some(member));
            visitor.map_or(&mut self.told, |visitor| &mut visitor.told).edition = None;
        }
    }

    fn react(&mut self, local: &mut Local, member: MemberId, index: u8) {
        if self.table.room.roster.settings.reactions_off {
            return;
        }
        let visitor = self.visitors.iter_mut().find(|visitor| visitor.member() == Some(member));
        let allowance = visitor.map_or(&mut self.reactions, |visitor| &mut visitor.reactions);
        if usize::from(index) < REACTIONS.len() && allowance.spend(local.now, REACTION_MS.0, REACTION_MS.1) {
            local.notify_reaction(&self.table.room.roster, member, index);
            for visitor in self.visitors.iter_mut().filter(|visitor| visitor.is_informed()) {
                visitor.send(local, &ToGuest::Reaction { member, index });
            }
        }
    }

    fn remove_other(&mut self, local: &Local, player: PlayerId) -> Result<(), Refusal> {
        match self.table.room.roster.place(player).ok_or(Refusal::NotNow)?.owner {
            Owner::Gone | Owner::Team => return Err(Refusal::NotNow),
            Owner::Member(member) if self.table.players_of(member) == [player] => {
                self.table.bar(local.now, member)
            }
            _ => self.table.remove_place(local.now, player, Some(Happening::Removed)),
        }
        Ok(())
    }

    pub(super) fn refuse(&mut self, local: &mut Local, member: MemberId, refusal: Refusal) {
        if member == self.table.me {
            local.notify(Notice::Refused(refusal));
        } else if let Some(visitor) =
            self.visitors.iter_mut().find(|visitor| visitor.member() == Some(member))
        {
            visitor.send(local, &ToGuest::Refused(refusal));
        }
    }

    /// Acts on a command that has no message, so that no guest can give it.
    pub(crate) fn command(&mut self, local: &mut Local, command: Command) -> Result<(), Refusal> {
        if let Command::OfferLesson(questions, results) = &command {
            self.table.take_lesson(local, questions, results);
            return Ok(());
        } else if let Command::Ruled(ticket, ruling) = &command {
            self.table.arena.take_ruling(local.now, *ticket, ruling);
            return Ok(());
        } else if self.is_unconfirmed(local) {
            return Err(Refusal::NotConnected);
        }
        let table = &mut self.table;
        let (stage, can_reseat, roster) = (table.room.stage(), table.can_reseat(), &mut table.room.roster);
        match (command, stage) {
            (Command::SetBoard(pack), _) if roster.board_lost => {
                if self.offer_board(local, pack.clone()).is_err() {
                    self.set_board(local, pack);
                }
            }
            (Command::SetBoard(pack), Stage::Lobby | Stage::Won(_)) => self.set_board(local, pack),
            (Command::SetPaused(paused), Stage::Playing) => {
                if std::mem::replace(&mut roster.paused, paused) {
                    table.hold(local.now);
                }
            }
            (Command::AnswerLaterGame(id, take), _) => self.answer_offer(local, id, take)?,
            (Command::AnswerEntryRequest(id, granted), _) => self.answer_knock(local, id, granted)?,
            (Command::AddBot(_) | Command::AnswerSeatRequest(_, true), _) if !can_reseat => {
                return Err(Refusal::NoBoard);
            }
            (Command::SetPace(pace), _) => roster.settings.pace = pace,
            (Command::SetLocked(locked), _) => roster.settings.locked = locked,
            (Command::SetBotsForAway(bots), _) => roster.settings.bots_for_away = bots,
            (Command::SetTurnTimer(seconds), _) => {
                roster.settings.turn_timer = seconds.map(|seconds| seconds.max(LEAST_TIMER_S));
                table.idle_since = local.now;
            }
            (Command::AddBot(profile), _) => {
                table.add_place(Owner::Bot, &profile.checked().map_err(|_| Refusal::BadName)?)?;
            }
            (Command::RemoveWatcher(id), _)
                if MemberId(id) != table.me
                    && roster.member(MemberId(id)).is_some()
                    && roster.first_place_of(MemberId(id)).is_none() =>
            {
                table.bar(local.now, MemberId(id));
            }
            (Command::AnswerSeatRequest(id, granted), _) => {
                let index = roster.wishes.iter().position(|wish| wish.id == id).ok_or(Refusal::SeatKept)?;
                let wish = roster.wishes.remove(index);
                if !granted || table.grant(local.now, wish).is_err() {
                    self.refuse(local, wish.member, Refusal::SeatKept);
                }
            }
            (Command::Start, Stage::Lobby) | (Command::Rematch, Stage::Won(_)) => {
                table.start(local, false)?
            }
            (Command::StartWithDraw, Stage::Lobby) => table.start(local, true)?,
            (Command::SetFirstSeatOpens(first), _) => roster.settings.first_seat_opens = first,
            (Command::SetHouseRules(rules), Stage::Lobby) => {
                let pack = table.room.own(local.pack.as_ref()).ok_or(Refusal::NoBoard)?;
                table.room.roster.house_rules =
                    pack.with_house_rules(rules).ok_or(Refusal::InvalidRules)?.house_rules();
                table.lay_board(local);
            }
            (Command::SetBotLevel(player, level), _) => {
                let bot =
                    roster.places.iter_mut().find(|place| place.id == player && place.owner == Owner::Bot);
                bot.ok_or(Refusal::NotNow)?.level = level;
            }
            (Command::SetTeams(teams), Stage::Lobby) => table.set_teams(local, &teams)?,
            (Command::SetTeamsChosen(chosen), _) => roster.settings.teams_chosen = chosen,
            (Command::MovePupil(id, team), _) => table.move_pupil(MemberId(id), Some(team))?,
            (Command::RenamePupil(id, profile), _) if roster.member(MemberId(id)).is_some() => {
                roster.name_watcher(
                    MemberId(id),
                    &profile.checked().map_err(|_| Refusal::BadName)?.name,
                    table.shape,
                );
            }
            (Command::PassDie, Stage::Playing) => table.pass_die(table.room.roller().ok_or(Refusal::NotNow)?),
            (Command::SetReactionsOff(off), _) => roster.settings.reactions_off = off,
            (Command::SetBotAccuracy(percent), _) => roster.settings.bot_accuracy = percent.min(100),
            (Command::SetQuestions(bytes), Stage::Lobby) => table.set_questions(local, bytes)?,
            (Command::DeleteReport, _) if table.desk.fetching.is_none() => {
                table.desk.lesson.results.delete_report();
                table.desk.change(true);
            }
            (
                command @ (Command::ExtendQuestion(id)
                | Command::CloseQuestion(id)
                | Command::LeaveQuestion(id)
                | Command::Overrule(id, ..)
                | Command::Mark(id, ..)),
                _,
            ) => table.steer_question(local, id, command)?,
            (Command::EndChallenge(id), _) => table.end_challenge(local.now, id),
            (Command::ReturnToLobby, _) => table.clear_game(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn set_board(&mut self, local: &mut Local, pack: BoardPack) {
        self.table.clear_game();
        let former = self.table.board.as_ref().map(Board::house_rules);
        let roster = &mut self.table.room.roster;
        (roster.board, roster.house_rules) = (Some(pack.label()), pack.house_rules());
        local.keep_board(pack);
        self.table.match_questions_to_board(local, former);
        self.table.lay_board(local);
    }

    /// Takes the board that was lost. A host that has its own ignores the offer.
    pub(crate) fn offer_board(&mut self, local: &mut Local, pack: BoardPack) -> Result<(), Refusal> {
        if self.table.room.roster.board_lost {
            self.table.room.adopt(&pack, None).then_some(()).ok_or(Refusal::OtherBoard)?;
            local.keep_board(pack);
            self.table.lay_board(local);
        }
        Ok(())
    }

    /// Ends the lease for a guest that should have it, and stays in the room.
    fn make_way(&mut self, local: &mut Local, heir: MemberId) {
        let roster = &self.table.room.roster;
        let entitled = (heir == roster.rightful_host() || roster.board_lost) && !roster.has_teams();
        if entitled && heir != self.table.me && self.lease.granted {
            self.publish(local);
            self.step_down(local, Farewell::HandedOn, Exit::MakeWay);
        }
    }

    fn step_down(&mut self, local: &mut Local, why: Farewell, exit: Exit) {
        for visitor in &mut self.visitors {
            visitor.bid_farewell(local, why);
        }
        local.tell_server(&ToServer::Resign, &[]);
        self.exit = Some(exit);
    }

    /// Leaves, and tells everyone, so that the next host need not wait for the lease to end.
    fn resign(&mut self, local: &mut Local) {
        if self.table.can_reseat() {
            self.table.dismiss(local.now, self.table.me, &Happening::Left);
        }
        self.settle(local);
        self.step_down(local, Farewell::HostLeft, Exit::End(Status::Left));
    }
}
