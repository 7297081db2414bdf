//! Which of a domain's codes mean that the call worked.

/// The `success` rule of a domain, as [`Table::success`](crate::Table::success) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Success {
    /// One code, as in `success: 0`.
    Exactly(i32),
    /// A code and all above it, as in `success: 0..`. Such calls return a count.
    AtLeast(i32),
}

impl Success {
    /// Whether `code` is a success.
    ///
    /// ```
    /// use retcode::Success;
    ///
    /// assert!(Success::AtLeast(0).contains(7));
    /// assert!(!Success::Exactly(0).contains(7));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(self, code: i32) -> bool {
        code == self.lowest() || (code > self.lowest() && matches!(self, Self::AtLeast(_)))
    }

    /// The code that `Ok(())` stands for.
    #[inline]
    pub(crate) const fn lowest(self) -> i32 {
        match self {
            Self::Exactly(code) | Self::AtLeast(code) => code,
        }
    }
}
