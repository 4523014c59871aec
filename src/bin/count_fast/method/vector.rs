//! `Cpu` for x86-64, and the only `unsafe` in the project.
//!
//! Rust cannot know which instructions the processor has, so using them is
//! unsafe. An `Avx2` or `Avx512` is made only by its `detect`, and so proves that
//! they are there. Every `transmute` is between plain integers of equal size.

use super::cpu::{Cpu, Lanes, Pack};
use std::arch::x86_64::*;
use std::mem::transmute;

#[cfg(has_avx512)]
#[derive(Clone, Copy)]
pub struct Avx512(());

#[cfg(has_avx512)]
impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let found = Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vpopcntdq");
        found.then_some(Avx512(()))
    }
}

#[cfg(has_avx512)]
#[clippy::msrv = "1.89"]
impl Cpu for Avx512 {
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn select(self, pack: Pack, mask: u64, wanted: u64, add: u64, out: &mut Lanes) -> usize {
        unsafe {
            let all = |lane: u64| _mm512_set1_epi64(lane as i64);
            let lanes = transmute::<Pack, __m512i>(pack);
            let chosen = _mm512_cmpeq_epi64_mask(_mm512_and_si512(lanes, all(mask)), all(wanted));
            let lanes = _mm512_or_si512(lanes, all(add));
            *out = transmute::<__m512i, Lanes>(_mm512_mask_compress_epi64(lanes, chosen, lanes));
            chosen.count_ones() as usize
        }
    }

    #[inline(always)]
    fn count_ones(self, pack: Pack) -> Pack {
        unsafe { transmute(_mm512_popcnt_epi64(transmute::<Pack, __m512i>(pack))) }
    }
}

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2(()))
    }
}

/// For each choice among four lanes, the numbers of their 32-bit words, in order.
const TO_FRONT: [[u64; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut chosen: usize = 1;
    while chosen < 16 {
        let (first, rest) = (chosen.trailing_zeros() as u64, table[chosen & (chosen - 1)]);
        table[chosen] = [
            (2 * first + 1) << 32 | (2 * first),
            rest[0],
            rest[1],
            rest[2],
        ];
        chosen += 1;
    }
    table
};

impl Cpu for Avx2 {
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn select(self, pack: Pack, mask: u64, wanted: u64, add: u64, out: &mut Lanes) -> usize {
        let mut length = 0;
        unsafe {
            let all = |lane: u64| _mm256_set1_epi64x(lane as i64);
            for lanes in transmute::<Pack, [__m256i; 2]>(pack) {
                let equal = _mm256_cmpeq_epi64(_mm256_and_si256(lanes, all(mask)), all(wanted));
                let chosen = _mm256_movemask_pd(_mm256_castsi256_pd(equal)) as usize;
                let order = transmute::<[u64; 4], __m256i>(TO_FRONT[chosen]);
                let moved = _mm256_permutevar8x32_epi32(_mm256_or_si256(lanes, all(add)), order);
                out[length..length + 4].copy_from_slice(&transmute::<__m256i, [u64; 4]>(moved));
                length += chosen.count_ones() as usize;
            }
        }
        length
    }

    /// Looks up each half byte's count, and adds up each lane's.
    #[inline(always)]
    fn count_ones(self, pack: Pack) -> Pack {
        unsafe {
            let ones = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];
            let ones = transmute::<[[u8; 16]; 2], __m256i>(ones);
            let mut halves = transmute::<Pack, [__m256i; 2]>(pack);
            for half in &mut halves {
                let low = _mm256_and_si256(*half, _mm256_set1_epi8(15));
                let high = _mm256_and_si256(_mm256_srli_epi64(*half, 4), _mm256_set1_epi8(15));
                let bytes = _mm256_add_epi8(
                    _mm256_shuffle_epi8(ones, low),
                    _mm256_shuffle_epi8(ones, high),
                );
                *half = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
            }
            transmute(halves)
        }
    }
}
