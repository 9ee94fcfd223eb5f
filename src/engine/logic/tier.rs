//! The techniques in the order in which people find them, which differs from the rating scale's.

use super::Technique::{self, *};

/// A group of techniques that are about as hard to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    Singles,
    Basics,
    Patterns,
    Advanced,
    Chains,
    ForcingChains,
    ForcingNets,
    TrialAndError,
}

impl Tier {
    pub(crate) const ALL: [Self; 8] = [
        Self::Singles,
        Self::Basics,
        Self::Patterns,
        Self::Advanced,
        Self::Chains,
        Self::ForcingChains,
        Self::ForcingNets,
        Self::TrialAndError,
    ];

    /// Returns the tier's techniques, in the order in which to learn them.
    pub(crate) fn techniques(self) -> &'static [Technique] {
        match self {
            Self::Singles => &[FullHouse, HiddenSingle, NakedSingle],
            Self::Basics => &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple],
            Self::Patterns => &[
                XWing,
                Skyscraper,
                TwoStringKite,
                TurbotFish,
                EmptyRectangle,
                XyWing,
                WWing,
                XyzWing,
                RemotePair,
                UniqueRectangle,
                Bug,
                Swordfish,
                FinnedXWing,
                NakedQuad,
                HiddenQuad,
            ],
            Self::Advanced => &[
                SimpleColoring,
                HiddenRectangle,
                AvoidableRectangle,
                UniqueLoop,
                ExtendedRectangle,
                Jellyfish,
                FinnedSwordfish,
                FinnedJellyfish,
                WxyzWing,
                XChain,
                XyChain,
                SueDeCoq,
                Medusa,
            ],
            Self::Chains => &[Aic, GroupedAic, AlsXz, AlsXyWing, AlsChain, DeathBlossom],
            Self::ForcingChains => &[ForcingChain],
            Self::ForcingNets => &[ForcingNet],
            Self::TrialAndError => &[Search],
        }
    }

    pub(crate) fn of(technique: Technique) -> Self {
        let holds = |tier: &Self| tier.techniques().contains(&technique);
        Self::ALL.into_iter().find(holds).unwrap_or(Self::TrialAndError)
    }

    /// Returns the techniques of this tier and those below it, easiest first.
    pub(crate) fn and_below(self) -> impl Iterator<Item = Technique> {
        Self::ALL.into_iter().filter(move |&tier| tier <= self).flat_map(Self::techniques).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_is_in_one_tier() {
        let mut listed = Vec::from_iter(Tier::TrialAndError.and_below());
        let mut all = Technique::ALL.to_vec();
        listed.sort();
        all.sort();
        assert_eq!(listed, all);
    }
}
