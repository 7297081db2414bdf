//! Every form of `subset!`.

use crate::domains::Radio;

codes::subset! {
    /// Variants with no doc comments.
    pub enum SendError: Radio { Busy, Lost, Sending }
}

codes::subset! {
    /// Widens to one, with every sort of attribute.
    #[derive(PartialOrd)]
    pub enum LinkError: Radio {
        /// Try later.
        Busy,
        #[cfg(true)]
        #[doc(alias = "gone")]
        Lost,
        #[cfg(false)]
        NotInTheDomain,
    } => SendError
}

codes::subset! {
    /// Widens to two.
    pub enum BusyError: Radio { Busy } => LinkError, SendError,
}

codes::subset! {
    #[cfg(false)]
    pub enum AbsentError: Absent { Busy }
}

codes::subset! {
    /// Has a catch-all.
    pub enum OpenError: Radio { Busy, Lost, ..Unexpected }
}

codes::subset! {
    /// Has a catch-all and attributes, and widens.
    pub enum TuneError: Radio {
        /// Try later.
        #[doc(alias = "again")]
        Busy,
        #[cfg(false)]
        NotInTheDomain,
        /// Give up.
        ..Other,
    } => OpenError
}
