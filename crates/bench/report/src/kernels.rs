//! Which variants ran on narrower kernels than the processor has. A lead over one would be overstated.

use cortexbench_results::{Manifest, VariantRecord};

/// Each level from the narrowest, with the kernels that OpenBLAS has for it.
const LEVELS: [(&str, &str); 6] = [
    ("portable", ""),
    ("neon", ""),
    (
        "sse",
        "Katmai Coppermine Northwood Prescott Banias Atom Core2 Penryn Dunnington Nehalem Athlon \
         Opteron Opteron_SSE3 Barcelona Nano Bobcat",
    ),
    ("avx", "Sandybridge Bulldozer Piledriver Steamroller Excavator"),
    ("avx2", "Haswell Zen Dhyana"),
    ("avx512", "SkylakeX Cooperlake SapphireRapids"),
];

/// Says in a sentence what a variant ran on, if that is narrower than what the processor has.
pub(crate) fn shortfall(manifest: &Manifest, variant: &VariantRecord) -> Option<String> {
    let widest = manifest.machine.widest_simd.as_ref().unwrap_or(&manifest.machine.simd);
    let is_narrower = |level: &str| {
        let rank = |name: &str| LEVELS.iter().position(|&(known, _)| known == name);
        rank(level).zip(rank(widest)).is_some_and(|(own, widest)| own < widest)
    };
    if let Some((kernel, level)) = openblas_kernel(variant).filter(|(_, level)| is_narrower(level))
    {
        return Some(format!(
            "OpenBLAS's {kernel} kernels ({level}), which are narrower than the processor's \
             {widest}. OpenBLAS takes those if OPENBLAS_CORETYPE names them, or if it does not know \
             the processor"
        ));
    }
    let level = variant.details.get("simd").filter(|level| is_narrower(level))?;
    Some(format!("{level} kernels, which are narrower than the processor's {widest}"))
}

/// The kernel and its level. OpenBLAS names it among the words of its configuration.
fn openblas_kernel(variant: &VariantRecord) -> Option<(&'static str, &'static str)> {
    let texts = ["kernel", "blas"].into_iter().filter_map(|key| variant.details.get(key));
    texts.flat_map(|text| text.split_whitespace()).find_map(|word| {
        LEVELS.iter().find_map(|&(level, kernels)| {
            Some((kernels.split(' ').find(|kernel| kernel.eq_ignore_ascii_case(word))?, level))
        })
    })
}
