//! A priority queue for costs that only rise, with constant time for each push and pop.

/// Costs this close share a bucket, and come out in any order.
const BUCKET_COSTS: u32 = 32;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    place: u32,
    cost: u32,
    next: u32,
}

/// Each bucket is a list threaded through one pool, whose entries are reused while they are still
/// in the cache.
pub struct Queue {
    buckets: Vec<u32>,
    pool: Vec<Entry>,
    free: u32,
    /// No earlier bucket holds anything.
    lowest: usize,
}

impl Queue {
    pub fn new() -> Self {
        Self { buckets: Vec::new(), pool: Vec::new(), free: END, lowest: usize::MAX }
    }

    #[inline]
    pub fn push(&mut self, place: usize, cost: u32) {
        let bucket = (cost / BUCKET_COSTS) as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 256, END);
        }
        self.lowest = self.lowest.min(bucket);
        let entry = Entry { place: place as u32, cost, next: self.buckets[bucket] };
        self.buckets[bucket] = match self.pool.get_mut(self.free as usize) {
            Some(spare) => std::mem::replace(&mut self.free, std::mem::replace(spare, entry).next),
            None => {
                self.pool.push(entry);
                self.pool.len() as u32 - 1
            }
        };
    }

    /// A place from the lowest bucket, with the cost that it was pushed at.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        while *self.buckets.get(self.lowest)? == END {
            self.lowest += 1;
        }
        let first = self.buckets[self.lowest];
        let entry = &mut self.pool[first as usize];
        self.buckets[self.lowest] = std::mem::replace(&mut entry.next, self.free);
        self.free = first;
        Some((entry.place as usize, entry.cost))
    }
}
