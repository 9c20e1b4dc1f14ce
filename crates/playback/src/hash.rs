//! A fingerprint of a game's whole state.

use std::fmt;

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh64::Xxh64;

/// XXH64 of a value's postcard encoding, which does not depend on pointer width or byte order.
/// It displays as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl StateHash {
    /// Hashes `state` without allocating.
    ///
    /// # Panics
    /// If the state serialises a sequence without stating its length.
    pub fn of(state: &impl Serialize) -> Self {
        postcard::serialize_with_flavor(state, Hashing(Xxh64::new(0)))
            .expect("a game's state can be serialised")
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

struct Hashing(Xxh64);

impl Flavor for Hashing {
    type Output = StateHash;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    // It is called for every field of a state, and a copy in each would be kilobytes to download.
    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<StateHash> {
        Ok(StateHash(self.0.digest()))
    }
}
