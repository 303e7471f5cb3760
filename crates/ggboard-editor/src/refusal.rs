//! The limits that an edit can run into.

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The board already has the most tiles that one may have.
    TooManyTiles,
    /// The tile already has the most connections that one may have.
    TooManyConnections,
    /// Another tile has this id.
    IdTaken(u32),
    /// The board already has the most decks that one may have.
    TooManyDecks,
    /// The deck would have more cards than one may have.
    TooManyCards,
    /// The name is empty, or another deck's.
    UnfitDeckName,
    /// The board would have more questions than one may have.
    TooManyQuestions,
    /// The world already has the most maps that one may have.
    TooManyMaps,
    /// The map already has the most props that one may have.
    TooManyProps,
}
