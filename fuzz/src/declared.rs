//! Domains of shapes that the catalog lacks, each followed by its rows as a vendor's table has them.

retcode::domain! {
    name: "ends",
    success: 0,
    notation: Hex,

    /// Codes at both ends of `i32` and `u32`, and names that differ only in letter case.
    pub enum Ends {
        Max = i32::MAX => END_MAX: Fatal,
        Min = 0x8000_0000_u32 => END_MIN | END_BOTTOM: Io,
        AllOnes = u32::MAX => END_ALL_ONES: Pending,
        BelowMax = i32::MAX - 1 => END_twin: Busy,
        AboveMin = i32::MIN + 1 => END_TWIN: Warning,
    }
}

pub const ENDS: &str = "# ends
2147483647\tEND_MAX
-2147483648\tEND_MIN
-2147483648\tEND_BOTTOM
-1\tEND_ALL_ONES
2147483646\tEND_twin
-2147483647\tEND_TWIN";

retcode::domain! {
    name: "only-max",
    success: i32::MAX,

    /// The success code is as far from zero as it can be, and has no row.
    pub enum OnlyMax {
        Min = i32::MIN => MAX_OPPOSITE: Other,
    }
}

pub const ONLY_MAX: &str = "# only-max
-2147483648\tMAX_OPPOSITE";

retcode::domain! {
    name: "only-one",
    success: 1,

    /// Zero is a failure.
    pub enum OnlyOne {
        Failed = 0 => ONE_FAILED: Other,
        Ok = 1 => ONE_OK: Success,
        Again = 2 => ONE_AGAIN: Pending,
    }
}

pub const ONLY_ONE: &str = "# only-one
0\tONE_FAILED
1\tONE_OK
2\tONE_AGAIN";

retcode::domain! {
    name: "from-one",
    success: 1..,
    notation: SignedHex,

    /// Counts start at one, as in OpenSSL, and the largest has a name.
    pub enum FromOne {
        Closed = 0 => FROM_CLOSED: Disconnected,
        Want = -0x3e00 => FROM_WANT: Pending,
        Min = i32::MIN => FROM_MIN: Internal,
        Max = i32::MAX => FROM_MAX: Success,
    }
}

pub const FROM_ONE: &str = "# from-one
0\tFROM_CLOSED
-15872\tFROM_WANT
-2147483648\tFROM_MIN
2147483647\tFROM_MAX";
