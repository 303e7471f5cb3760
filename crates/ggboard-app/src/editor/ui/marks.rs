//! How a tile is drawn, on the board and in the legend: its type, its side, and how pieces meet on it.

use ggboard_app::board_svg::{self, Look};
use ggboard_app::colours;
use ggboard_app::element::{Element, svg};
use ggboard_editor::{ActionKind, TileKind};
use ggboard_rules::{Meet, limits};

/// All that a tile shows beside its caption.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Marks {
    pub(super) kind: TileKind,
    pub(super) side: Option<u8>,
    /// Its rule for pieces that meet, where that is not the board's.
    pub(super) meet: Option<Meet>,
    pub(super) is_safe: bool,
    /// Its action, if that has a sign.
    signed: Option<ActionKind>,
}

impl Marks {
    pub(super) fn new(kind: TileKind, side: Option<u32>, meet: Option<Meet>, usual: Option<Meet>) -> Self {
        let always_shares = matches!(kind, TileKind::Start | TileKind::Finish);
        let meet = meet.filter(|_| meet != usual && !always_shares);
        let is_safe = meet == Some(Meet::Block) || (meet.is_some() && usual == Some(Meet::Capture));
        let side = side.filter(|&side| (side as usize) < limits::SIDES).map(|side| side as u8);
        Self { kind, side, meet, is_safe, signed: None }
    }

    pub(super) fn acting(self, action: Option<ActionKind>) -> Self {
        Self {
            signed: action.filter(|kind| matches!(kind, ActionKind::Question | ActionKind::Challenge)),
            ..self
        }
    }

    /// Draws the tile into `group`. A side has its number too, so that colour is never the only sign.
    pub(super) fn draw(self, group: Element, caption: &str) -> Element {
        let look = match self.kind {
            TileKind::Special => Look::Special,
            TileKind::Roundabout => Look::Roundabout,
            TileKind::Start => Look::Start,
            TileKind::Finish => Look::Finish,
            TileKind::Home => Look::Home,
            _ => Look::Normal,
        };
        let side = self.side.map(|side| {
            svg("g", "side-number")
                .prop("style", colours::css(side))
                .attr("transform", "translate(17 17)")
                .child(svg("circle", "").attr("r", "8"))
                .child(svg("text", "").text(side.to_string()))
        });
        let danger = (self.meet == Some(Meet::Capture))
            .then(|| svg("path", "danger").attr("d", "M-15 7l-10 12h7l-2 9 11-13h-7z"));
        let tile = board_svg::marked_tile(look, caption, self.side.map(colours::rgb), self.is_safe);
        let sign = |kind| {
            if kind == ActionKind::Question {
                board_svg::question_sign()
            } else {
                board_svg::challenge_sign()
            }
        };
        group.child(tile).children(side).children(danger).children(self.signed.map(sign))
    }
}
