//! Why a figure is not given.

/// Why an [`Analysis`](crate::Analysis) lacks a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Withheld {
    /// Under this policy a piece can get to where it never wins.
    #[error("the policy may never finish")]
    MayNeverFinish,
    /// The mean is over 10¹² turns.
    #[error("the mean exceeds 10^12 turns")]
    MeanTooLarge,
    /// The [`Budget`](crate::Budget) ran out before the chain was solved, or before one game was played.
    #[error("the budget of work ran out")]
    OutOfBudget,
    /// The distribution stopped at 100,000 turns or at the [`Budget`](crate::Budget), before the figure was settled.
    #[error("the distribution was cut at 100,000 turns or by the budget of work")]
    DistributionCut,
    /// The figure is that of a lone piece, and here a piece's game depends on others, on a deck or on a challenge.
    #[error(
        "a piece's game depends on other pieces, a deck or a challenge, so a lone piece's figures do not hold"
    )]
    Dependent,
}
