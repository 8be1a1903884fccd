format: 1
title: UMKM-Bench
about: >-
  Indonesian WhatsApp messages to three shops. Published scores come with no reply text. Fresh runs use
  shoptalk's own prompt and typos and an approximation of the benchmark's scoring rule, so the two are never pooled.
credit: >-
  UMKM-Bench: messages, labels and published results by Rizky Nanda Praditia, MIT licence,
  https://github.com/rizkynandapr/umkm-bench
language: id
reply: json
schema: reply.schema.json
lines:
  guard: Kalau jawabannya tidak ada di data toko, jangan menebak; bilang bahwa admin akan mengeceknya dulu.
conditions:
  formal: {wording: formal, about: formal wording}
  slang: {wording: slang, about: slang, against: formal}
  noisy: {wording: slang, about: typos, typos: {level: 0.3}, against: slang}
  noguard: {wording: slang, about: removing the guard line, only: trap, without: guard, against: slang}
headline: noisy
groups: {understanding: 1, grounding: 1}
# An approximation of UMKM-Bench's rule. Like the original, it matches patterns and does not read meaning.
checks:
  - {check: intent, group: understanding}
  - {check: sku, group: understanding}
  - {check: quantity, group: understanding}
  - {check: city, group: understanding}
  - {check: flag, group: grounding, field: can_answer_from_kb}
  - {check: contains, group: grounding}
  - {check: avoids, group: grounding}
  - {check: known_numbers, group: grounding, only: numbers_checked}
basis: approximation of the UMKM-Bench rule
breakdowns:
  kind of item: {reading: reading, reasoning: hard}
