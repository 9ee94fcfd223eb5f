//! The macro that defines the sets of digits, cells, houses and techniques. They share their code
//! but are distinct types, so that one cannot be passed for another.

/// Defines `$set`, a set of `$member` held in the bits of `$bits`.
///
/// The member type supplies `COUNT`, `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $member:ident in $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $set($bits);

        #[allow(unused, reason = "the sets do not all need every method")]
        impl $set {
            pub(crate) const EMPTY: Self = Self(0);
            pub(crate) const ALL: Self = Self((1 << $member::COUNT) - 1);

            pub(crate) const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub(crate) const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            pub(crate) const fn insert(&mut self, member: $member) {
                self.0 |= Self::of(member).0;
            }

            pub(crate) const fn remove(&mut self, member: $member) {
                self.0 &= !Self::of(member).0;
            }

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == Self::EMPTY.0
            }

            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Returns the member with the lowest index, or `None` if the set is empty.
            pub(crate) const fn first(self) -> Option<$member> {
                if self.is_empty() {
                    return None;
                }
                Some($member::from_index(self.0.trailing_zeros() as usize))
            }

            /// Returns the set's member if it has exactly one, and otherwise `None`.
            pub(crate) const fn only(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            pub(crate) const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub(crate) const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Iterates over the members, lowest index first.
            pub(crate) fn iter(self) -> $crate::engine::grid::bit_set::Members<Self> {
                self.into_iter()
            }
        }

        impl Iterator for $crate::engine::grid::bit_set::Members<$set> {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $crate::engine::grid::bit_set::Members<Self>;

            fn into_iter(self) -> Self::IntoIter {
                $crate::engine::grid::bit_set::Members(self)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
            }
        }

        impl std::ops::BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::BitXor for $set {
            type Output = Self;

            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL ^ self
            }
        }

        impl std::ops::Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::Sub<$member> for $set {
            type Output = Self;

            fn sub(mut self, member: $member) -> Self {
                self.remove(member);
                self
            }
        }

        impl std::ops::BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

pub(crate) use bit_set;

/// An iterator over the members of a bit set, lowest index first.
#[derive(Clone)]
pub(crate) struct Members<Set>(pub(crate) Set);
