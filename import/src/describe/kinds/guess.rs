//! Guesses a kind from the words of a name or of a description.

use retcode::Kind::{self, *};

/// A kind, and the phrases that show it, with commas between them.
///
/// In a phrase, `a|b` stands for either word, and `..` for any number of words.
type Rule = (Kind, &'static str);

/// Names that suggest a code is no failure. They are listed for the user, and never guessed.
const NOT_FAILURES: &[Rule] = &[
    (
        Warning,
        "warn|warning|w|wrn|suboptimal|partly|informational",
    ),
    (
        Pending,
        "pending|continue|inprogress|wouldblock|again|eagain|ewouldblock|einprogress|ealready|deferred, \
         in progress, would block, want read|write, not ready|finished",
    ),
];

/// Phrases that are plain even inside a sentence. The first rule that matches wins.
const PLAIN: &[Rule] = &[
    (
        OutOfMemory,
        "nomem|nomemory|oom|malloc|outofmemory, no|insufficient|enough mem|memory|heap, \
         out of .. memory|mem, alloc|allocation failed|failure|fail|error, memory allocation, \
         allocate .. memory",
    ),
    (TimedOut, "timedout, timed out, deadline exceeded"),
    (
        BufferTooSmall,
        "buffer|buf|output|dst .. too small|short, insufficient|small|short buffer",
    ),
    (
        Unsupported,
        "unsupported|unimplemented|notsupported, not supported|support|implemented|compiled, \
         not yet implemented|supported, not built in, no support",
    ),
    (
        PermissionDenied,
        "forbidden|unauthorized|unauthenticated, permission|access denied, write protected",
    ),
    (NoDevice, "no such device, device not found|present"),
    (NotFound, "notfound, not found|exist, no such"),
    (AlreadyExists, "already exists|exist|registered"),
    (
        InvalidState,
        "uninitialized|uninitialised, not init|inited|initialized|initialised, \
         invalid|bad|wrong|illegal|incorrect state",
    ),
    (
        InvalidArgument,
        "invalid|bad|illegal|wrong|incorrect \
         arg|args|argument|arguments|param|params|parameter|parameters|handle|pointer|ptr, \
         null pointer|ptr",
    ),
    (
        Corrupt,
        "corrupt|corrupted, crc|checksum error|mismatch|failed",
    ),
    (Cancelled, "cancelled|canceled"),
    (
        Disconnected,
        "disconnected|unreachable, not connected, connection reset|refused|closed|lost",
    ),
    (Internal, "internal error"),
    (Busy, "is busy"),
    (Io, "i o error"),
];

/// Phrases that are plain only in a name. They come after [`PLAIN`], and the first match wins.
const IN_NAMES: &[Rule] = &[
    (TimedOut, "timeout|etimeout|tmo, time out"),
    (OutOfMemory, "enomem"),
    (
        Fatal,
        "device|context|instance|session|surface lost, unrecoverable",
    ),
    (NoDevice, "no device|dev|driver|medium|media"),
    (InvalidState, "not locked"),
    (
        Busy,
        "busy|locked|inuse, in use, already taken, too many requests",
    ),
    (Interrupted, "interrupted|preempted"),
    (Cancelled, "cancel|abort|aborted"),
    (
        PermissionDenied,
        "denied|permission|permissions|readonly|revoked|untrusted|badauth, read only, no access, \
         not permitted|allowed|authorized|licensed|trusted, bad|wrong|incorrect password, \
         insufficient authentication|authorization|encryption|security, \
         authentication|authorization failed|failure|fail|error",
    ),
    (
        Unsupported,
        "version|arch|driver mismatch, feature|extension unavailable, feature|extension|layer not, \
         invalid|bad|wrong|unknown|incompatible version, not capable",
    ),
    (
        InvalidState,
        "not start|started|enabled|running|configured|open|opened|mapped|stopped|acquired|loaded|\
         active|registered|owned, already started|stopped|running|initialized|open|opened, \
         precondition|misuse|deinitialized|destroyed, invalid operation|usage, unexpected state, \
         call order",
    ),
    (
        AlreadyExists,
        "exists|duplicate|duplicated, already mapped|acquired|enabled|connected",
    ),
    (
        Exhausted,
        "full|exhausted|quota, too many, out of resources, no|insufficient|enough \
         resources|resource|space|storage|bufs|buffers|free, limit|max .. reached|exceeded",
    ),
    (
        Disconnected,
        "conn|connection|peer .. reset|closed|refused|lost|terminated, no route, broken pipe, \
         connect|connection failed|error, couldnt|cannot|failed connect",
    ),
    (
        Corrupt,
        "crc|fcs|checksum|malformed|damaged|corruption|parse|parity|framing|baddata|invaliddata, \
         invalid|bad data|signature|padding|response|digest|magic|packet|frame|header|record|tag|\
         pdu|image|encoding, data|image invalid, decode|decrypt|verify failed|fail|error",
    ),
    (Compile, "compilation, compile|build .. failure|failed"),
    (Internal, "internal|bug, should not"),
    (NotFound, "no file|entry, couldnt|cannot resolve"),
    (
        Io,
        "io|ioerr|nack|nak, no ack, \
         read|write|send|recv|receive|tx|rx|erase|flash|disk|hardware|hw|communication|comm \
         failed|failure|fail|error|err",
    ),
    (
        InvalidArgument,
        "arg|argument|param|parameter|null|misaligned|unaligned, out of range|bounds, \
         bad input|alignment|align|value|length|size|index|request, too long",
    ),
];

/// Where a name has one of these words, "invalid" may be about an argument or about data.
const DATA: &str = "asn|asn1|cert|certificate|der|pem|x509|format|binary|image|file|message|msg|\
    pdu|encoding|key|mac|version|character|source";

/// The names of errno, without the `E`. Libraries borrow them with it and without it.
const ERRNO: &[Rule] = &[
    (
        InvalidArgument,
        "inval|badf|isdir|notdir|nametoolong|msgsize|notsock|2big|destaddrreq",
    ),
    (NotFound, "noent|srch"),
    (AlreadyExists, "exist|addrinuse|isconn"),
    (PermissionDenied, "acces|perm|rofs"),
    (OutOfMemory, "nomem"),
    (Exhausted, "nospc|nobufs|mfile|nfile|fbig|dquot"),
    (
        Unsupported,
        "nosys|notsup|opnotsupp|afnosupport|protonosupport|noprotoopt",
    ),
    (InvalidState, "notempty"),
    (Busy, "busy"),
    (TimedOut, "timedout|timeout"),
    (Interrupted, "intr"),
    (Cancelled, "canceled"),
    (NoDevice, "nodev|nxio"),
    (
        Disconnected,
        "notconn|connreset|connrefused|connaborted|hostunreach|netunreach|netdown|hostdown",
    ),
    (Io, "io"),
    (Corrupt, "badmsg|ilseq"),
];

/// `Warning` or `Pending`, if the words of a name suggest one.
pub fn not_a_failure(name: &[String]) -> Option<Kind> {
    // As `W` marks a warning, a leading `I` marks information, unless it is that of `I_O`.
    let informs =
        matches!(name, [first, second, ..] if first == "info" || first == "i" && second != "o");
    first_match(NOT_FAILURES, name).or(informs.then_some(Warning))
}

/// The kind of failure that the words of a name show.
pub fn from_name(name: &[String]) -> Option<Kind> {
    let as_errno = || {
        let last = name.last()?;
        first_match(
            ERRNO,
            &[last.clone(), last.strip_prefix('e').unwrap_or(last).into()],
        )
    };
    // `TIMEOUT_INVALID` is about an argument, whatever its other words.
    let is_invalid = has_phrase(name, "invalid");
    let says_more = |kind: &Kind| !is_invalid || matches!(kind, InvalidState | Corrupt);
    first_match(PLAIN, name)
        .or_else(|| {
            first_match(IN_NAMES, name)
                .or_else(as_errno)
                .filter(says_more)
        })
        .or_else(|| (is_invalid && !has_phrase(name, DATA)).then_some(InvalidArgument))
}

/// The kind of failure that the words of a description show.
pub fn from_description(description: &[String]) -> Option<Kind> {
    let mut shown = PLAIN.iter().filter(|rule| matches(rule, description));
    // A sentence that names two conditions makes neither plain.
    shown
        .next()
        .filter(|_| shown.next().is_none())
        .map(|&(kind, _)| kind)
}

fn first_match(rules: &[Rule], words: &[String]) -> Option<Kind> {
    let rule = rules.iter().find(|rule| matches(rule, words));
    rule.map(|&(kind, _)| kind)
}

fn matches((_, phrases): &Rule, words: &[String]) -> bool {
    phrases.split(", ").any(|phrase| has_phrase(words, phrase))
}

fn has_phrase(words: &[String], phrase: &str) -> bool {
    let mut rest = words;
    phrase.split(" .. ").all(|part| {
        let part: Vec<_> = part.split(' ').collect();
        let fits = |(word, choices): (&String, &&str)| choices.split('|').any(|one| one == word);
        let mut runs = rest.windows(part.len());
        let start = runs.position(|run| run.iter().zip(&part).all(fits));
        start
            .map(|start| rest = &rest[start + part.len()..])
            .is_some()
    })
}
