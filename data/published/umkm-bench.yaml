# What a report says about umkm-bench.csv, and the condition that it draws.
title: UMKM-Bench
about: Indonesian WhatsApp messages to small shops, in slang and with typos.
credit: >-
  UMKM-Bench: messages, labels and published results by Rizky Nanda Praditia, MIT licence,
  https://github.com/rizkynandapr/umkm-bench
condition: noisy
