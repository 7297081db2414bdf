//! One call to each part of retcode.

use core::fmt::{self, Display};
use core::hint::black_box;
use core::panic::Location;

use retcode::catalog::{Littlefs, Stm32Hal};
use retcode::{AnyError, Counting, Domain, Error, HasKind, LastError, Reason, Report, ResultExt};
use retcode::{Crash, Fault, History, HistoryEntry, PollExt, SharedLastError, Status};

use crate::opaque::{any, code, compare, debug, keep, print, text};

pub fn domain<D: Domain>() {
    checking::<D>();
    conversions::<D>();
    status(D::status(code()));
    table::<D>();
    if let Err(failure) = D::check(code()) {
        error(black_box(failure));
        any_error::<D>(black_box(failure.into()));
    }
}

fn checking<D: Domain>() {
    keep((D::check(any::<i8>()), D::check(any::<u8>())));
    keep((D::check(any::<i16>()), D::check(any::<u16>())));
    keep((D::check(any::<i32>()), D::check(any::<u32>())));
    keep(D::status(code()).accept(any()));
    keep(D::status(code()).poll());
    keep(Status::from(black_box(D::check(code()))).code());
}

pub fn counts<D: Counting>() {
    keep((D::check_count(any::<i32>()), D::check_count(any::<u32>())));
    keep((D::check_count(any::<i64>()), D::check_count(any::<isize>())));
    keep((D::poll_count(any::<i32>()), D::poll_count(any::<isize>())));
}

pub fn includes<D: Domain, Included: Domain>() {
    if let (Err(outer), Err(inner)) = (D::check(code()), Included::check(code())) {
        keep((outer.included::<Included>(), Error::<D>::including(inner)));
        keep((outer.is(inner), AnyError::from(outer).is(inner)));
    }
}

fn conversions<D: Domain>() {
    keep(text().parse::<Status<D>>().map_err(print));
    keep(D::try_from(code()).map(Status::from).map_err(print));
    keep(Status::<D>::try_from(any::<i64>()).map_err(print));
    keep(Status::<D>::try_from(any::<u64>()));
    keep(Status::<D>::try_from(any::<i128>()));
    keep(Status::<D>::try_from(any::<usize>()));
}

fn status<D: Domain>(status: Status<D>) {
    keep((status.name(), status.description(), status.variant()));
    keep(status.kind().is_failure());
    print(status);
    print(status.describe());
    debug(status);
    compare(status);
}

fn error<D: Domain>(error: Error<D>) {
    keep((error.code(), error.name(), error.description()));
    keep((error.kind(), error.variant(), error.translate::<Littlefs>()));
    keep(error.is(black_box(error)));
    error.parts().for_each(keep);
    keep(embedded_io::Error::kind(&error));
    print(error);
    print(error.describe());
    debug(error);
    compare(error);
}

fn any_error<D: Domain>(error: AnyError) {
    keep((error.domain(), error.code(), error.name(), error.kind()));
    keep((error.downcast::<D>(), error.translate::<Littlefs>()));
    keep(embedded_io::Error::kind(&error));
    print(error);
    debug(error);
    compare(error);
}

fn table<D: Domain>() {
    let table = black_box(D::table());
    keep((table.name(), table.success(), table.notation()));
    keep((table.version(), table.docs()));
    for row in table.rows() {
        keep((row.code(), row.name(), row.aliases()));
        keep((row.variant_name(), row.kind(), row.description()));
    }
}

retcode::subset! { enum WriteError: Littlefs { Corrupt, Io, Nospc } }
retcode::subset! { enum ReadError: Littlefs { Corrupt, Io } => WriteError }
retcode::subset! { enum OpenError: Littlefs { Noent, ..Unexpected } }

pub fn subsets() {
    keep(
        Littlefs::check(code())
            .map_err(OpenError::from)
            .map_err(print),
    );
    let narrowed = Littlefs::check(code()).map_err(ReadError::try_from);
    if let Err(Ok(subset)) = black_box(narrowed) {
        keep((WriteError::from(subset), Error::from(subset)));
        keep((AnyError::from(subset), subset.kind()));
        keep(Err::<(), _>(subset).during(text()).map_err(print));
        print(subset);
        debug(subset);
    }
}

pub fn reports() {
    if let Err(report) = black_box(Littlefs::check(code()).during(text())) {
        keep((report.error(), report.call(), report.location()));
        print(report);
        print(Report::<AnyError>::from(report));
        debug(report);
    }
}

pub fn reasons() {
    reason::<0>();
    reason::<1>();
    reason::<32>();
    reason::<300>();
}

fn reason<const N: usize>() {
    if let Err(report) = black_box(every_way_into_a_report::<N>()) {
        keep((report.reason().as_str(), report.reason().is_cut()));
        keep((report.resize::<0>(), report.resize::<8>()));
        keep(report.resize::<64>());
        keep(report.clone().map(AnyError::translate::<Littlefs>));
        keep(embedded_io::Error::kind(&report));
        print(report.reason());
        compare(report.reason());
        print(&report);
        debug(&report);
    }
}

fn every_way_into_a_report<const N: usize>() -> Result<(), Report<AnyError, Reason<N>>> {
    Littlefs::check(code())?;
    Stm32Hal::check(code()).during(text())?;
    Littlefs::check(code()).reason::<N>(format_args!("a literal"))?;
    Littlefs::check(code())
        .during(text())
        .reason::<N>(format_args!("{} and {}", AnyText, AnyText))?;
    Ok(())
}

/// Writes text of any length. `str`'s own `Display` would bring in core's padding code.
struct AnyText;

impl Display for AnyText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(text())
    }
}

pub fn faults() {
    fn every_way_into_a_fault() -> Result<(), Fault> {
        Littlefs::check(code())?;
        Littlefs::check(code()).here()?;
        Littlefs::check(code()).map_err(OpenError::from)?;
        black_box(Littlefs::check(code()).map_err(AnyError::from))?;
        // The optimiser cannot see this location, so its path is hashed at run time.
        black_box(Littlefs::check(code()).during(text()))?;
        keep(Stm32Hal::status(code()).poll().here()?);
        Littlefs::check(code()).map_err(|error| Fault::at(error, black_box(Location::caller())))?;
        Ok(())
    }

    if let Err(fault) = black_box(every_way_into_a_fault()) {
        keep((fault.code(), fault.line(), fault.downcast::<Littlefs>()));
        keep((fault.to_bytes(), Fault::from_bytes(any())));
        keep(text().parse::<Fault>().map_err(print));
        print(fault);
        debug(fault);
        compare(fault);
    }
}

pub fn history<const N: usize>() {
    // The optimiser must now allow for any contents, as after a power cut.
    let mut history = History::<N>::new();
    let history = &*black_box(&mut history);
    keep(history.boot(any()));
    keep(history.record(Littlefs::check(code())));
    keep(history.record(Littlefs::check(code()).here()));
    keep(history.record(Littlefs::check(code()).here().relocate()));
    history.push(Fault::crash(Crash::CortexM(any()), any()));
    keep(text().parse::<HistoryEntry>());
    for entry in history.entries() {
        print(entry);
        keep((entry.fault(), entry.count(), entry.build(), entry.start()));
        history.forget(black_box(entry));
    }
    keep(history.lost());
}

pub fn slots() {
    // The two types have the same methods, but no trait in common.
    macro_rules! probe {
        ($slot:ty) => {
            let slot = <$slot>::new();
            let slot = black_box(&slot);
            keep(slot.record(Littlefs::check(code())));
            keep((slot.peek(), slot.first(), slot.count(), slot.take()));
        };
    }
    probe!(LastError<Error<Littlefs>>);
    probe!(LastError<Report<AnyError>>);
    probe!(SharedLastError<Error<Littlefs>>);
    probe!(SharedLastError<AnyError>);
    probe!(SharedLastError<Report<AnyError>>);
}
