//! Between a live room and its stored form. Every field is named, so a new one must be given a place here.

use ggboard_rules::DiceTally;

use super::v2;
use crate::id::MemberId;
use crate::journal::Journal;
use crate::key::{Key, Signature, Term};
use crate::lineage::{Lineage, Reach, Stint};
use crate::pack::{BoardLabel, Part};
use crate::room::{History, Room, Snapshot};
use crate::roster::{LessonLabel, Member, Owner, Place, Roster, Wish};
use crate::{BoardHash, BoardPack, BotLevel, Entry, Happening, Pace, PlayerId, RoomCode, Settings, codec};

/// `pack` is the room's board, if this device has it.
pub(super) fn store(room: &Room, pack: Option<&BoardPack>) -> v2::Saved {
    let Room { roster, snapshot, history: History { entries, last_number, journal }, bout } = room;
    let Roster {
        code,
        term,
        members,
        places,
        barred,
        unwelcome,
        wishes,
        settings,
        board,
        house_rules,
        minutes: _,
        opener,
        has_played,
        last_id,
        paused,
        board_lost: _,
        lineage: Lineage { stints, dropped },
        lesson,
        challenges,
    } = roster;
    let Snapshot { decision, moves, game, dice, away, rollers, wait: _ } = snapshot;
    let Settings {
        pace,
        locked,
        bots_for_away,
        turn_timer,
        first_seat_opens,
        teams_chosen,
        reactions_off,
        bot_accuracy,
    } = *settings;
    let Term { epoch, host, tab, signature: Signature(r, s) } = *term;
    let member = |Member { id, key, mark, name, team }: &Member| v2::Member {
        id: id.0,
        key: key.0.into(),
        name: name.clone(),
        away: away.contains(id),
        mark: *mark,
        team: team.map(|team| team.0),
    };
    let wish = |&Wish { id, member, player }| v2::Wish { id, member: member.0, player: player.0 };
    v2::Saved {
        code: code.as_str().to_owned(),
        term: v2::Term { epoch, host: host.0.into(), tab, r: r.into(), s: s.into() },
        members: members.iter().map(member).collect(),
        places: places.iter().map(store_place).collect(),
        barred: barred.iter().map(|key| key.0.into()).collect(),
        wishes: wishes.iter().map(wish).collect(),
        pace: match pace {
            Pace::Normal => v2::Pace::Normal,
            Pace::Fast => v2::Pace::Fast,
            Pace::Instant => v2::Pace::Instant,
        },
        locked,
        bots_for_away,
        turn_timer,
        board: board.map(|BoardLabel { public, picture_bytes }| v2::Board {
            name: pack.map_or(public.hash, BoardPack::hash).0.into(),
            source: pack.and_then(BoardPack::source).map(|hash| hash.0.into()),
            public_bytes: public.bytes,
            picture_bytes,
        }),
        opener: opener.map(|player| player.0),
        last_id: *last_id,
        decision: *decision,
        game: game.clone(),
        faces: dice.iter().map(DiceTally::faces).collect(),
        history: entries.iter().map(store_entry).collect(),
        last_entry: *last_number,
        moves: Some(*moves),
        paused: *paused,
        unwelcome: unwelcome.clone(),
        stints: stints.iter().map(|&Stint { id, from, unbroken }| v2::Stint { id, from, unbroken }).collect(),
        dropped: dropped.iter().map(|&Reach { stint, moves }| v2::Reach { stint, moves }).collect(),
        house_rules: *house_rules,
        first_seat_opens,
        has_played: *has_played,
        rollers: rollers.iter().map(|member| member.0).collect(),
        teams_chosen,
        reactions_off,
        bot_accuracy: Some(bot_accuracy),
        challenges: challenges.clone(),
        bout: bout.clone().into(),
        lesson: lesson.map(|LessonLabel { owner, questions, has_report }| (owner.0, questions, has_report)),
        journal: journal.clone().map(|Journal { players, first, steps }| v2::Journal {
            players,
            first,
            steps: steps.into(),
        }),
    }
}

/// The room names its board as this device keeps it, until [`Room::adopt`] is given the pack.
pub(super) fn restore(saved: v2::Saved) -> Option<Room> {
    let v2::Saved { pace, locked, bots_for_away, turn_timer, first_seat_opens, decision, game, .. } = saved;
    let v2::Term { epoch, host, tab, r, s } = saved.term;
    let away = saved.members.iter().filter(|member| member.away).map(|member| MemberId(member.id)).collect();
    let member = |v2::Member { id, key, name, away: _, mark, team }| Member {
        id: MemberId(id),
        key: Key(*key),
        mark,
        name,
        team: team.map(PlayerId),
    };
    let stints =
        saved.stints.into_iter().map(|v2::Stint { id, from, unbroken }| Stint { id, from, unbroken });
    let dropped = saved.dropped.into_iter().map(|v2::Reach { stint, moves }| Reach { stint, moves });
    let wish =
        |v2::Wish { id, member, player }| Wish { id, member: MemberId(member), player: PlayerId(player) };
    let pace = match pace {
        v2::Pace::Normal => Pace::Normal,
        v2::Pace::Fast => Pace::Fast,
        v2::Pace::Instant => Pace::Instant,
    };
    let roster = Roster {
        code: RoomCode::whole(&saved.code)?,
        term: Term { epoch, host: Key(*host), tab, signature: Signature(*r, *s) },
        members: saved.members.into_iter().map(member).collect(),
        places: saved.places.into_iter().map(restore_place).collect(),
        barred: saved.barred.iter().map(|key| Key(**key)).collect(),
        wishes: saved.wishes.into_iter().map(wish).collect(),
        settings: Settings {
            pace,
            locked,
            bots_for_away,
            turn_timer,
            first_seat_opens,
            teams_chosen: saved.teams_chosen,
            reactions_off: saved.reactions_off,
            bot_accuracy: saved.bot_accuracy.unwrap_or(Settings::default().bot_accuracy),
        },
        lesson: saved.lesson.map(|(owner, questions, has_report)| LessonLabel {
            owner: MemberId(owner),
            questions,
            has_report,
        }),
        board: saved.board.map(|board| BoardLabel {
            public: Part { hash: BoardHash(*board.name), bytes: board.public_bytes },
            picture_bytes: board.picture_bytes,
        }),
        house_rules: saved.house_rules,
        minutes: None,
        opener: saved.opener.map(PlayerId),
        has_played: saved.has_played || saved.opener.is_some(),
        last_id: saved.last_id,
        unwelcome: saved.unwelcome,
        paused: saved.paused,
        board_lost: false,
        challenges: saved.challenges,
        lineage: Lineage { stints: stints.collect(), dropped: dropped.collect() },
    };
    let dice = saved.faces.into_iter().map(DiceTally::from).collect();
    let snapshot = Snapshot {
        decision,
        moves: saved.moves.unwrap_or(decision),
        game,
        dice,
        away,
        rollers: saved.rollers.into_iter().map(MemberId).collect(),
        wait: None,
    };
    let entries = saved.history.into_iter().map(restore_entry).collect::<Option<_>>()?;
    let journal = saved.journal.map(|v2::Journal { players, first, steps }| Journal {
        players,
        first,
        steps: steps.into_vec(),
    });
    let history = History { entries, last_number: saved.last_entry, journal };
    Some(Room { roster, snapshot, history, bout: saved.bout.into_vec() })
}

fn store_place(Place { id, owner, name, character, colour, level, wins }: &Place) -> v2::Place {
    let owner = match owner {
        Owner::Member(member) => v2::Owner::Member(member.0),
        Owner::Bot => v2::Owner::Bot,
        Owner::Gone => v2::Owner::Gone,
        Owner::Team => v2::Owner::Team,
    };
    let expert = match level {
        BotLevel::Easy => false,
        BotLevel::Expert => true,
    };
    v2::Place {
        id: id.0,
        owner,
        name: name.clone(),
        character: character.clone(),
        colour: *colour,
        expert,
        wins: *wins,
    }
}

fn restore_place(v2::Place { id, owner, name, character, colour, expert, wins }: v2::Place) -> Place {
    let owner = match owner {
        v2::Owner::Member(member) => Owner::Member(MemberId(member)),
        v2::Owner::Bot => Owner::Bot,
        v2::Owner::Gone => Owner::Gone,
        v2::Owner::Team => Owner::Team,
    };
    let level = if expert { BotLevel::Expert } else { BotLevel::Easy };
    Place { id: PlayerId(id), owner, name, character, colour, level, wins }
}

fn store_entry(Entry { number, player, name, what }: &Entry) -> v2::Entry {
    let what = match what {
        Happening::Played(event) => v2::Happening::Played(codec::encode(event).into()),
        Happening::Started => v2::Happening::Started,
        Happening::Joined => v2::Happening::Joined,
        Happening::Left => v2::Happening::Left,
        Happening::Removed => v2::Happening::Removed,
        Happening::HandedOver => v2::Happening::HandedOver,
        Happening::BecameHost => v2::Happening::BecameHost,
        Happening::TimedOut => v2::Happening::TimedOut,
        Happening::BroughtLaterGame => v2::Happening::BroughtLaterGame,
    };
    v2::Entry { number: *number, player: player.map(|player| player.0), name: name.clone(), what }
}

fn restore_entry(v2::Entry { number, player, name, what }: v2::Entry) -> Option<Entry> {
    let what = match what {
        v2::Happening::Played(event) => Happening::Played(codec::decode(&event).ok()?),
        v2::Happening::Started => Happening::Started,
        v2::Happening::Joined => Happening::Joined,
        v2::Happening::Left => Happening::Left,
        v2::Happening::Removed => Happening::Removed,
        v2::Happening::HandedOver => Happening::HandedOver,
        v2::Happening::BecameHost => Happening::BecameHost,
        v2::Happening::TimedOut => Happening::TimedOut,
        v2::Happening::BroughtLaterGame => Happening::BroughtLaterGame,
    };
    Some(Entry { number, player: player.map(PlayerId), name, what })
}
