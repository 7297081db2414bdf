//! The history that a firmware declares, and shares with its interrupts.

use core::{fmt, hint::black_box, iter};

use critical_section::Mutex;

use super::HistoryEntry;
use super::MAX_CAPACITY;
use super::log::{AGES, Log};
use super::record::Room;
use crate::Fault;

/// The last `N` faults, in RAM that a reset does not clear.
///
/// Needs the feature `critical-section`. Interrupts and a panic handler can use it too: no method
/// can panic, and each takes one critical section, whose length is linear in `N`.
///
/// ```
/// use retcode::{catalog::Littlefs, prelude::*, History};
///
/// // cortex-m-rt leaves this section as it finds it.
/// #[cfg_attr(target_os = "none", unsafe(link_section = ".uninit.faults"))]
/// static FAULTS: History<16> = History::new();
///
/// FAULTS.boot(0x0102_0003);
/// for code in [-28, -28, 0, -5] {
///     let _ = FAULTS.record(Littlefs::check(code));
/// }
///
/// let mut sent = Vec::new();
/// for entry in FAULTS.entries() {
///     sent.push((entry.fault().code(), entry.count()));
///     FAULTS.forget(entry);
/// }
/// assert_eq!(sent, [(-28, 2), (-5, 1)]);
/// assert_eq!(FAULTS.entries().count(), 0);
/// ```
///
/// It takes 28 bytes for each entry, and 16 more. `N` is from 1 to 1,024.
///
/// # What it survives
///
/// **Every bit pattern is a valid `History`**, and it holds no pointer. Each entry has its own
/// checksum, and one that fails it is ignored. So the noise in RAM after power-on reads as empty,
/// and a flipped bit or a reset in the middle of a write costs at most the entry that it touches.
///
/// Entries outlive a firmware update that keeps the history's address and `N`. cortex-m-rt and
/// riscv-rt put `.uninit` after `.bss`, so that section moves with almost every update. To keep the
/// address, give the history a region of its own in `memory.x`.
#[repr(transparent)]
pub struct History<const N: usize>(Mutex<Log<[Room; N]>>);

impl<const N: usize> History<N> {
    /// An empty history. In a section that start-up code leaves alone, this value is never stored.
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(
                N >= 1 && N <= MAX_CAPACITY,
                "a history holds from 1 to 1024 entries"
            )
        };
        Self(Mutex::new(Log::zeroed()))
    }

    /// Begins a new start of the device. Call it once, as the first thing in `main`.
    ///
    /// `build` is any number that names this firmware. The result is the number of this start,
    /// which is 1 after power-on, and 1 again after 65,535. New entries carry both numbers.
    ///
    /// A fault that is recorded before `boot` is kept. But the history cannot yet know that there
    /// was a reset, so that entry carries the numbers of the previous start.
    pub fn boot(&self, build: u32) -> u32 {
        self.with(|log| log.boot(build)).into()
    }

    /// Records the error, if there is one, and hands the result back.
    ///
    /// Warnings and pending codes are recorded too. An error with no location is located at this
    /// call. To keep the path out of flash, give it one first with [`here`](crate::ResultExt::here).
    ///
    /// A repeat of the newest entry within one start only raises its count. When the history is
    /// full, the oldest entry is [lost](Self::lost).
    ///
    /// # Errors
    ///
    /// If `result` is an error, that error unchanged.
    #[inline]
    #[track_caller]
    pub fn record<T, E: Clone + Into<Fault>>(&self, result: Result<T, E>) -> Result<T, E> {
        if let Err(error) = &result {
            self.push(error.clone());
        }
        result
    }

    /// Records a [`Fault`], or an error that converts to one, as [`record`](Self::record) does.
    #[inline]
    #[track_caller]
    pub fn push(&self, fault: impl Into<Fault>) {
        self.record_fault(fault.into());
    }

    /// The entries, oldest first. Each step takes a critical section of its own.
    ///
    /// You may record and forget while you iterate. A new entry waits for the next call.
    pub fn entries(&self) -> impl Iterator<Item = HistoryEntry> {
        let newest = self.with(Log::newest_sequence);
        let mut age_limit = AGES;
        iter::from_fn(move || self.with(|log| log.next_entry(newest, &mut age_limit)))
    }

    /// Removes an entry that has been sent, and nothing else.
    ///
    /// If the fault has been repeated since `entry` was read, those repeats stay. If the entry is
    /// already gone, this does nothing.
    pub fn forget(&self, entry: HistoryEntry) {
        self.with(|log| log.forget(entry));
    }

    /// How many entries have had to make room for newer ones since power-on. It stops at 65,535.
    ///
    /// The history keeps this number beside those of the current start. Damage to any of them
    /// sets all three to 0, and costs no entry.
    pub fn lost(&self) -> u32 {
        self.with(Log::lost).into()
    }

    fn record_fault(&self, fault: Fault) {
        self.with(|log| log.record(fault));
    }

    fn with<T>(&self, access: impl FnOnce(&Log) -> T) -> T {
        // The compiler believes that a static starts with its initial value, and that a store
        // which the program never reads is useless. Once the address has escaped, it cannot.
        let log = black_box(&self.0);
        critical_section::with(|section| access(log.borrow(section)))
    }
}

impl<const N: usize> Default for History<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> fmt::Debug for History<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries()).finish()
    }
}
