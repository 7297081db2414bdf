//! From an address in a program to the innermost line that is not in `core` or defmt.
//!
//! The answer for every address is worked out as the file is loaded, so that none of its debug
//! information needs to stay in memory.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use gimli::AttributeValue;
use retcode::__siblings::is_in_core;

use super::dwarf::{Result, Unit};

/// The number of a file and a line in it, or `None` where the compiler left no line.
type Place = Option<(u32, u32)>;

/// The place of each address.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    /// Each place holds from its address to the next one.
    places: Vec<(u32, Place)>,
    paths: Vec<String>,
}

impl Lines {
    pub(crate) fn at(&self, address: u32) -> Option<(&str, u32)> {
        let after = self.places.partition_point(|&(start, _)| start <= address);
        let (file, line) = self.places[after.checked_sub(1)?].1?;
        Some((&self.paths[file as usize], line))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }
}

/// Builds [`Lines`], by giving each range of addresses the outer places first and the inner ones last.
#[derive(Default)]
pub(super) struct Painter {
    places: BTreeMap<u32, Place>,
    numbers: HashMap<String, u32>,
}

impl Painter {
    pub(super) fn add(&mut self, unit: &Unit<'_>) -> Result {
        let Some(program) = unit.line_program.clone() else {
            return Ok(());
        };
        // DWARF 4 counts files from 1, and DWARF 5 from 0. A file that is not to be shown has no number.
        let mut numbers = HashMap::new();
        for index in 0..=program.header().file_names().len() as u64 {
            let path = program.header().file(index).map(|file| unit.path(file));
            if let Some(path) = path.transpose()?.filter(|path| is_shown(path)) {
                let next = self.numbers.len() as u32;
                numbers.insert(index, *self.numbers.entry(path).or_insert(next));
            }
        }
        let mut paint = |range, file, line: u64| {
            if let Some(&file) = numbers.get(&file) {
                self.paint(range, (line != 0).then_some((file, line as u32)));
            }
        };

        // The linker leaves the functions that it has dropped at the address 0, over the real code of
        // a chip whose flash starts there.
        let (mut entries, mut is_dropped) = (unit.entries(), false);
        while let Some(entry) = entries.next_dfs()? {
            if entry.tag() == gimli::DW_TAG_subprogram {
                is_dropped = unit
                    .die_ranges(entry)?
                    .next()?
                    .is_none_or(|range| range.begin == 0);
            } else if let Some(AttributeValue::FileIndex(file)) =
                entry.attr_value(gimli::DW_AT_call_file)
                && entry.tag() == gimli::DW_TAG_inlined_subroutine
                && !is_dropped
            {
                let line = entry
                    .attr_value(gimli::DW_AT_call_line)
                    .and_then(|line| line.udata_value());
                let mut ranges = unit.die_ranges(entry)?;
                while let Some(range) = ranges.next()? {
                    unit.spend(1)?;
                    paint(range.begin..range.end, file, line.unwrap_or(0));
                }
            }
        }

        let (mut rows, mut previous) = (program.rows(), None::<gimli::LineRow>);
        while let Some((_, row)) = rows.next_row()? {
            unit.spend(1)?;
            match previous {
                None => is_dropped = row.address() == 0,
                Some(_) if is_dropped => {}
                Some(previous) => {
                    let line = previous.line().map_or(0, u64::from);
                    paint(
                        previous.address()..row.address(),
                        previous.file_index(),
                        line,
                    );
                }
            }
            previous = Some(*row).filter(|row| !row.end_sequence());
        }
        Ok(())
    }

    fn paint(&mut self, range: Range<u64>, place: Place) {
        if let (Ok(start), Ok(end)) = (u32::try_from(range.start), u32::try_from(range.end))
            && start < end
        {
            let after = self
                .places
                .range(..=end)
                .next_back()
                .and_then(|(_, place)| *place);
            while let Some((&inside, _)) = self.places.range(start..end).next() {
                self.places.remove(&inside);
            }
            self.places.extend([(start, place), (end, after)]);
        }
    }

    /// `shown` gives the form in which a path is shown.
    pub(super) fn finish(self, shown: impl Fn(&str) -> String) -> Lines {
        let mut paths = vec![String::new(); self.numbers.len()];
        for (path, number) in &self.numbers {
            paths[*number as usize] = shown(path);
        }
        let mut places = Vec::from_iter(self.places);
        places.dedup_by_key(|&mut (_, place)| place);
        places.shrink_to_fit();
        Lines { places, paths }
    }
}

/// A crash inside `core` or defmt is shown at the line that called them.
fn is_shown(path: &str) -> bool {
    let is_defmt = |folder: &str| {
        let version = folder.strip_prefix("defmt-");
        folder == "defmt" || version.is_some_and(|version| version.starts_with(char::is_numeric))
    };
    let folders: Vec<_> = path.split('/').collect();
    !is_in_core(path)
        && !folders
            .windows(2)
            .any(|pair| is_defmt(pair[0]) && pair[1] == "src")
}
