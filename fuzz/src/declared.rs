//! Domains that take each shape to its limits. Each is followed by its own rows, in the form of the
//! vendors' tables.

use retcode::{Domain, Table};

/// The tables of all these domains.
pub fn tables() -> [&'static Table; 8] {
    [
        Ends::table(),
        OnlyMax::table(),
        OnlyOne::table(),
        FromOne::table(),
        Flags::table(),
        Fields::table(),
        Sums::table(),
        Outer::table(),
    ]
}

/// The rows of the domain with this name, if it is one of these.
pub(crate) fn rows(domain: &str) -> Option<&'static str> {
    let tables = [
        ENDS, ONLY_MAX, ONLY_ONE, FROM_ONE, FLAGS, FIELDS, SUMS, OUTER,
    ];
    let heading = format!("# {domain}\n");
    tables.into_iter().find(|table| table.starts_with(&heading))
}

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

const ENDS: &str = "# ends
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

const ONLY_MAX: &str = "# only-max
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

const ONLY_ONE: &str = "# only-one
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

const FROM_ONE: &str = "# from-one
0\tFROM_CLOSED
-15872\tFROM_WANT
-2147483648\tFROM_MIN
2147483647\tFROM_MAX";

retcode::domain! {
    name: "flags",
    success: 0,
    notation: Hex,
    masks: [0x8000_0000, 0x1, 0x2, 0x4, 0x8],

    /// One flag is the sign bit, two are no failures, one has no row, and one pair has a row.
    pub enum Flags {
        /// the top bit is set
        Top = 0x8000_0000 => FLAG_TOP: Fatal,
        /// the first bit is set
        Wait = 0x1 => FLAG_WAIT: Pending,
        Note = 0x2 => FLAG_NOTE: Warning,
        /// the third bit is set
        Lost = 0x4 => FLAG_LOST: Io,
        Both = 0x5 => FLAG_BOTH: TimedOut,
    }
}

const FLAGS: &str = "# flags
-2147483648\tFLAG_TOP
1\tFLAG_WAIT
2\tFLAG_NOTE
4\tFLAG_LOST
5\tFLAG_BOTH";

retcode::domain! {
    name: "fields",
    success: 0..,
    masks: [0xff, 0xffff_0000],

    /// The low field of a failure is a count by itself, and so is never a part.
    pub enum Fields {
        One = 1 => FIELD_ONE: Success,
        Again = 0x8001_0000 => FIELD_AGAIN: Pending,
        Ones = 0xffff_0000 => FIELD_ONES: Corrupt,
    }
}

const FIELDS: &str = "# fields
1\tFIELD_ONE
-2147418112\tFIELD_AGAIN
-65536\tFIELD_ONES";

retcode::domain! {
    name: "sums",
    success: 0,
    notation: SignedHex,
    counts: true,
    masks: [-0x7f80, -0x7f, -0x8000_0000],

    /// Negative codes that are added together, down to the one that cannot be negated.
    pub enum Sums {
        /// the upper layer failed
        High = -0x2180 => SUM_HIGH: Corrupt,
        Want = -0x6900 => SUM_WANT: Pending,
        /// the lower layer failed
        Low = -0x60 => SUM_LOW: Io,
        Note = -0x7f => SUM_NOTE: Warning,
        Min = i32::MIN => SUM_MIN: Internal,
    }
}

const SUMS: &str = "# sums
-8576\tSUM_HIGH
-26880\tSUM_WANT
-96\tSUM_LOW
-127\tSUM_NOTE
-2147483648\tSUM_MIN";

retcode::domain! {
    name: "outer",
    success: 0,
    masks: [0xf00, 0xff],
    includes: [OnlyOne at 0x10, OnlyOne at 0x8000_0001, Flags],

    /// It includes one domain twice, and its own rows hide an included code and an included name.
    pub enum Outer {
        Hides = 0x12 => OUTER_HIDES: Busy,
        Namesake = 0x100 => FLAG_LOST: Other,
    }
}

const OUTER: &str = "# outer
18\tOUTER_HIDES
256\tFLAG_LOST";
