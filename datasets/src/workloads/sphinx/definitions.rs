//! The file `mdef`, which names the phones and gives each its senones between two neighbours.

use anyhow::{Context, ensure};
use cortexbench_core::sphinx::{MOST_PHONES, Position, STATES};
use itertools::{Itertools, iproduct};
use ndarray::{Array4, Array5};

use super::binary::{Fields, short};
use super::parts::POSITIONS;

pub(super) struct Phones {
    pub(super) names: Vec<String>,
    pub(super) silence: u32,
}

pub(super) struct Definitions {
    pub(super) phones: Phones,
    pub(super) senone_count: usize,
    pub(super) senones: Array5<u32>,
}

pub(super) fn parse(mut file: Fields<'_>) -> anyhow::Result<Definitions> {
    ensure!(
        file.bytes(4)? == b"BMDF",
        "it does not begin with \"BMDF\"; pocketsphinx_mdef_convert makes such a file from text"
    );
    file.expect(1, "version")?;
    file.block()?;
    let (phones, record_count) = (file.number()?, file.number()?);
    ensure!((1..=MOST_PHONES).contains(&phones), "it has {phones} phones, and may have up to 64");
    file.expect(STATES, "number of a phone's states")?;
    file.expect(STATES * phones, "number of senones without context")?;
    let senone_count = file.number()?;
    file.expect(phones, "number of transition matrices")?;
    let sequence_count = file.number()?;
    file.expect(3, "number of phones in a context")?;
    let (tree_size, silence) = (file.number()?, file.number()?);
    ensure!(silence < phones && phones <= record_count, "its header is damaged");

    let names: Vec<&[u8]> = (0..phones).map(|_| file.until(b"\0")).try_collect()?;
    let name_bytes = names.iter().map(|name| name.len() + 1).sum::<usize>();
    file.bytes(name_bytes.next_multiple_of(4) - name_bytes)?;
    file.records::<8>(tree_size)?;
    let records = file.records::<12>(record_count)?;
    file.expect(sequence_count.saturating_mul(STATES), "count of senones in sequences")?;
    let sequences = file.records::<6>(sequence_count)?;

    let senones_of = |record: &[u8; 12]| {
        let sequence = sequences.get(Fields(record).number().ok()?)?;
        let senones = [0, 1, 2].map(|state| short(sequence, state) as u32);
        senones.iter().all(|&senone| (senone as usize) < senone_count).then_some(senones)
    };
    let (mut alone, mut known) = (Vec::new(), Array4::default((POSITIONS, phones, phones, phones)));
    for (number, record @ &[.., position, phone, left, right]) in records.iter().enumerate() {
        let damaged = || format!("its record {} is damaged", number + 1);
        let senones = senones_of(record).with_context(damaged)?;
        if number < phones {
            alone.push(senones);
        } else {
            let context = [position, phone, left, right].map(usize::from);
            *known.get_mut(context).with_context(damaged)? = Some(senones);
        }
    }
    let names = names.into_iter().map(|name| String::from_utf8_lossy(name).into_owned()).collect();
    Ok(Definitions {
        phones: Phones { names, silence: silence as u32 },
        senone_count,
        senones: in_every_context(&known, &alone, silence),
    })
}

/// A context that has no record takes that of another position. Failing that, it takes one with silence beyond
/// the word's ends, and then the phone's senones without context.
fn in_every_context(
    known: &Array4<Option<[u32; STATES]>>,
    alone: &[[u32; STATES]],
    silence: usize,
) -> Array5<u32> {
    let phones = alone.len();
    let senones = |(position, phone, left, right)| {
        let seek = |left, right| {
            let mut positions = std::iter::once(position).chain(0..POSITIONS);
            positions.find_map(|position| known[[position, phone, left, right]])
        };
        let beyond = |end: Position, neighbour| {
            let is_at_end = position == end as usize || position == Position::Alone as usize;
            if is_at_end { silence } else { neighbour }
        };
        let in_silence = || seek(beyond(Position::First, left), beyond(Position::Last, right));
        seek(left, right).or_else(in_silence).unwrap_or(alone[phone])
    };
    let all = iproduct!(0..POSITIONS, 0..phones, 0..phones, 0..phones).flat_map(senones).collect();
    Array5::from_shape_vec((POSITIONS, phones, phones, phones, STATES), all)
        .expect("each context has its senones")
}
