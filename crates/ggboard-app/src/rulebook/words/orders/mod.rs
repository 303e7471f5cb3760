//! What a card can say. They stand apart, since the play page needs them before it needs the rulebook.

mod catalogue;
mod en;
mod pt;

pub(crate) use catalogue::Orders;

crate::translations!(Orders);
