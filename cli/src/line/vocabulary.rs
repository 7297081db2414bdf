//! What the words of a log say about the numbers beside them, whatever the library.

use super::tokens::parts;

/// What a word says about a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The call failed, and a number that comes next is its code: `err=5`.
    Error,
    /// A number that comes next is what a call returned, which may be a success: `ret=0`.
    Return,
    /// A number that comes next is a code, or else a state or an amount: `status 3`.
    Status,
    /// The call failed: `cannot`.
    Failure,
    /// It may stand between one of those words and the code: `failed with value 5`.
    Filler,
    /// A number that comes next counts or names something: `port 22`. After a colon it may be
    /// the end of a message, and so a code: `cannot open the port: -2`.
    Thing,
    /// A number that comes next is a measurement, even after a colon: `rssi: -71`.
    Measure,
    /// A number that comes before is an amount: `700 MiB`.
    Unit,
    Other,
}

impl Role {
    /// Whether a code comes after such a word.
    pub fn is_label(self) -> bool {
        matches!(self, Self::Error | Self::Return | Self::Status)
    }
}

/// The role of `word`. An identifier has that of its last part, as in `nrf_err` and `VkResult`.
pub fn role(word: &[u8]) -> Role {
    let stem = word.strip_suffix(b"_t").unwrap_or(word);
    match role_of_part(stem) {
        Role::Other if !stem.iter().all(u8::is_ascii_lowercase) => {
            match parts(stem).last().map(role_of_part) {
                None | Some(Role::Filler | Role::Unit) => Role::Other,
                Some(role) => role,
            }
        }
        role => role,
    }
}

#[rustfmt::skip]
fn role_of_part(part: &[u8]) -> Role {
    let mut buffer = [0; 16];
    let Some(lower) = buffer.get_mut(..part.len()) else {
        return Role::Other;
    };
    lower.copy_from_slice(part);
    lower.make_ascii_lowercase();
    match &*lower {
        b"err" | b"error" | b"errno" | b"errcode" | b"errorcode" | b"errnum" | b"errorno"
        | b"oserror" | b"lasterror" | b"fail" | b"fails" | b"failed" | b"failure" | b"exception"
            => Role::Error,
        b"ret" | b"retval" | b"retcode" | b"return" | b"returned" | b"returns" | b"returning"
        | b"returncode" | b"rc" | b"rv" | b"res" | b"curesult" | b"fresult" | b"curlcode"
        | b"gave" | b"yielded" | b"back"
            => Role::Return,
        b"result" | b"resulted" | b"status" | b"statuscode" | b"stat" | b"sts" | b"code"
        | b"reason" | b"rsn"
        // Git prints `RPC failed; curl 56`.
        | b"curl"
            => Role::Status,
        b"cannot" | b"unable" | b"couldn" | b"didn" | b"not" | b"failing" | b"unsuccessful"
        | b"fatal" | b"abort" | b"aborted" | b"aborting" | b"stopped" | b"stopping" | b"lost"
        | b"dropped" | b"refused" | b"rejected" | b"denied" | b"invalid" | b"unexpected"
        | b"disconnect" | b"disconnected" | b"terminated" | b"wrn" | b"warn" | b"warning"
        | b"problem" | b"wrong" | b"crash" | b"crashed" | b"panic" | b"assert" | b"assertion"
        | b"illegal" | b"unsupported" | b"timed"
            => Role::Failure,
        b"with" | b"is" | b"was" | b"of" | b"a" | b"an" | b"the" | b"value" | b"val" | b"number"
        | b"no" | b"num" | b"hex" | b"came" | b"call" | b"occurred"
            => Role::Filler,
        b"at" | b"to" | b"from" | b"for" | b"on" | b"in" | b"after" | b"line" | b"port" | b"pin"
        | b"gpio" | b"irq" | b"gpu" | b"cpu" | b"core" | b"device" | b"dev" | b"bus" | b"slot"
        | b"channel" | b"interface" | b"endpoint" | b"ep" | b"handle" | b"hdl" | b"fd" | b"id"
        | b"pid" | b"tid" | b"thread" | b"rank" | b"index" | b"idx" | b"block" | b"sector"
        | b"page" | b"address" | b"addr" | b"reg" | b"register" | b"opcode" | b"cmd" | b"size"
        | b"len" | b"length" | b"count" | b"attempt" | b"retry" | b"version" | b"level"
        | b"state" | b"type" | b"mode" | b"flags" | b"event" | b"frame" | b"stream" | b"step"
        | b"signal" | b"timeout" | b"power" | b"time" | b"offset" | b"temperature"
        | b"gain" | b"drift" | b"delta" | b"voltage" | b"current" | b"position" | b"range"
        | b"priority" | b"conn" | b"node" | b"task" | b"progress"
            => Role::Thing,
        b"rssi" | b"rsrp" | b"rsrq" | b"snr" | b"noise" | b"temp" | b"errors" | b"warnings" | b"failures"
        | b"retries" | b"expected" | b"vs" | b"pc" | b"ip" | b"sp"
            => Role::Measure,
        b"s" | b"ms" | b"us" | b"ns" | b"sec" | b"min" | b"b" | b"kb" | b"mb" | b"gb" | b"kib"
        | b"mib" | b"gib" | b"byte" | b"bit" | b"hz" | b"khz" | b"mhz" | b"db" | b"dbm" | b"mv"
        | b"ma" | b"mc" | b"ppm" | b"percent" | b"passed"
            => Role::Unit,
        _ => Role::Other,
    }
}
