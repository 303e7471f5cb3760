//! Which of the catalogue's sentences belong to each kind of action, tile, meeting, prop and light, and to each side.

use ggboard_app::language::fill;
use ggboard_rules::model::{ActionKind, Count, GameChoice, Named};
use ggboard_rules::scenery::{Light, PropKind};
use ggboard_rules::{Meet, TileKind};

use super::catalogue::Words;

pub(crate) struct ActionWords {
    pub(crate) name: &'static str,
    /// What the legend says, with a blank for each of the kind's fields in turn. Without it, it says the name.
    pub(crate) legend: Option<&'static str>,
}

impl Words {
    pub(crate) fn of_prop(&self, kind: PropKind) -> &'static str {
        match kind {
            PropKind::Pine => self.prop_pine,
            PropKind::Oak => self.prop_oak,
            PropKind::Palm => self.prop_palm,
            PropKind::Bush => self.prop_bush,
            PropKind::Mushroom => self.prop_mushroom,
            PropKind::Rock => self.prop_rock,
            PropKind::Boulder => self.prop_boulder,
            PropKind::Crystal => self.prop_crystal,
            PropKind::House => self.prop_house,
            PropKind::Tent => self.prop_tent,
            PropKind::Tower => self.prop_tower,
            PropKind::Gate => self.prop_gate,
            PropKind::Wall => self.prop_wall,
            PropKind::Fence => self.prop_fence,
            PropKind::Pillar => self.prop_pillar,
            PropKind::Door => self.prop_door,
            PropKind::Torch => self.prop_torch,
            PropKind::Campfire => self.prop_campfire,
            PropKind::Chest => self.prop_chest,
            PropKind::Barrel => self.prop_barrel,
            PropKind::Gold => self.prop_gold,
            PropKind::Boat => self.prop_boat,
            PropKind::Dragon => self.prop_dragon,
        }
    }

    pub(crate) fn of_light(&self, light: Light) -> &'static str {
        match light {
            Light::Day => self.day,
            Light::Dusk => self.dusk,
            Light::Night => self.night,
            Light::Indoors => self.indoors,
        }
    }

    pub(crate) fn of_action(&self, kind: ActionKind) -> ActionWords {
        let (name, legend) = match kind {
            ActionKind::MoveForward => (self.move_forward, Some(self.legend_forward)),
            ActionKind::MoveBack => (self.move_back, Some(self.legend_back)),
            ActionKind::GoToStart => (self.go_to_start, None),
            ActionKind::SkipTurn => (self.skip_turn, Some(self.legend_skip)),
            ActionKind::PlayAgain => (self.play_again, None),
            ActionKind::RollForPath => (self.roll_for_path, Some(self.legend_path)),
            ActionKind::Jail => (self.jail, Some(self.legend_jail)),
            ActionKind::DrawCard => (self.draw_card, Some(self.legend_draw)),
            ActionKind::SwapPlaces => (self.swap_places, None),
            ActionKind::PushBack => (self.push_back, Some(self.legend_push)),
            ActionKind::Question => (self.ask_question, Some(self.legend_question)),
            ActionKind::Challenge => (self.challenge, Some(self.legend_challenge)),
        };
        ActionWords { name, legend }
    }

    pub(crate) fn of_game(&self, GameChoice(game): GameChoice) -> &'static str {
        game.map_or(self.any_game, |game| game.title(self.language_code))
    }

    pub(crate) fn of_count(&self, count: Count) -> &'static str {
        match count {
            Count::Steps => self.steps,
            Count::Turns => self.turns,
            Count::MaxTurns => self.max_turns,
        }
    }

    pub(crate) fn of_kind(&self, kind: TileKind) -> &'static str {
        match kind {
            TileKind::Normal => self.kind_normal,
            TileKind::Special => self.kind_special,
            TileKind::Roundabout => self.kind_roundabout,
            TileKind::Start => self.kind_start,
            TileKind::Finish => self.kind_finish,
            TileKind::Home => self.kind_home,
            _ => kind.name(),
        }
    }

    pub(crate) fn of_meet(&self, meet: Meet) -> &'static str {
        match meet {
            Meet::Share => self.meet_share,
            Meet::Capture => self.meet_capture,
            Meet::Block => self.meet_block,
            _ => meet.name(),
        }
    }

    pub(crate) fn of_meet_on_paper(&self, meet: Meet) -> &'static str {
        match meet {
            Meet::Share => self.legend_share,
            Meet::Capture => self.legend_capture,
            Meet::Block => self.legend_block,
            _ => meet.name(),
        }
    }

    /// By the number that the file and its problems call it, and by its colour.
    pub(crate) fn of_side(&self, side: u32) -> String {
        let colour = self.side_colours.split(' ').nth(side as usize).unwrap_or("?");
        fill(self.side_named, &[&side, &colour])
    }
}
