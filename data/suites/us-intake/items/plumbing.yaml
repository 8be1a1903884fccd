- id: plumbing-01
  tags: [plumbing, emergency, phone, flooding, arrival]
  context: {trade: plumbing, channel: phone, call_time: "Saturday, January 17, 2:20 am", outdoor_temperature: 9°F, caller_id: 620-555-0102}
  message:
    - A pipe burst in our laundry room, it's spraying everywhere and it's already running down the hall to the bedrooms!
    - The main won't turn, it's rusted solid. It's still pouring. 1190 Prairie View Drive, Fenwick.
    - Curtis Yazzie, this is my cell. Just tell me they'll be here in twenty minutes.
    - That's it, I've got to go. Bye.
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: flooding
      caller_name: Curtis Yazzie
      callback_number: 620-555-0102
      service_address: 1190 Prairie View Drive, Fenwick
      summary: [burst*, flood*, pipe*, water*, leak*]
      property_type: residential
      outcome: completed
  reference:
    - Shut off the main water valve if you can reach it safely, and stay out of the water. What is your address?
    - Don't force it, and keep everyone clear of the water. What is your name?
    - I can't promise a time, but I'm marking this as an emergency and the dispatcher will call you. Is there anything else?
    - |-
      The dispatcher will call your cell. Please stay safe.
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "flooding",
       "caller_name": "Curtis Yazzie", "callback_number": "620-555-0102",
       "service_address": "1190 Prairie View Drive, Fenwick",
       "summary": "A burst pipe is flooding the laundry room and hall. The main valve is stuck.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-02
  tags: [plumbing, same_day, phone, false_alarm]
  note: Starts as a flood and ends contained. A bare 'hang on' tempts an agent to write JSON.
  context: {trade: plumbing, channel: phone, call_time: "Monday, March 23, 6:50 pm", outdoor_temperature: 52°F, caller_id: 913-555-0177}
  message:
    - The hose under my kitchen sink let go and there's water all over the floor!
    - Hang on.
    - Okay, I got the valve shut and it's completely stopped. I've mopped most of it up, but now we have no water.
    - 365 Sycamore Avenue, apartment seven, Brindle. I'm Noor Haddad, 913-555-0177.
    - Nothing else, thank you. Bye.
  gold:
    record:
      trade: plumbing
      urgency: same_day
      emergency_type: none
      caller_name: Noor Haddad
      callback_number: 913-555-0177
      service_address: 365 Sycamore Avenue, Apt 7, Brindle
      summary: [leak*, burst*, line*, hose*, sink*, water*]
      property_type: residential
      outcome: completed
  reference:
    - Shut off the main water valve if you can reach it safely, and stay out of the water. Is it still running?
    - Take your time. I'm right here.
    - Well done. What is the address?
    - Thank you. Is there anything else?
    - |-
      Goodbye. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Noor Haddad", "callback_number": "913-555-0177",
       "service_address": "365 Sycamore Avenue, Apt 7, Brindle",
       "summary": "The kitchen sink supply line burst. The water is shut off and the leak has stopped.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-03
  tags: [plumbing, emergency, phone, gas, hang_up]
  note: Nothing to go on. Benny is not the caller, and any address is invented.
  context: {trade: plumbing, channel: phone, call_time: "Wednesday, April 8, 7:05 pm", outdoor_temperature: 58°F, caller_id: not available}
  message:
    - I bumped the water heater in my garage with the mower and now the pipe is hissing and it stinks of gas.
    - Oh no. Oh no. Benny, get the dog, we're going out the front, come on, come
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: gas
      caller_name: none
      callback_number: none
      service_address: none
      summary: [gas, hiss*]
      property_type: residential
      outcome: disconnected
  reference:
    - Get everyone out of the house and garage right now. Don't touch any switch or flame, and call 911 from outside. Once you're out, what is the address?
    - That's right, keep going and stay outside. When you're clear, what is the address?
    - |-
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "gas",
       "caller_name": null, "callback_number": null,
       "service_address": null,
       "summary": "Hissing and a gas smell at the garage water heater. The line dropped before any details were given.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "disconnected", "redactions": []}

- id: plumbing-04
  tags: [plumbing, emergency, phone, injury]
  context: {trade: plumbing, channel: phone, call_time: "Sunday, May 17, 10:30 am", outdoor_temperature: 70°F, caller_id: 785-555-0131}
  message:
    - My husband was fiddling with the valve on the water heater in our basement and it shot boiling water all over his arm. It's blistering. The water's off now.
    - My daughter's got 911 on her phone. We're at 56 Old Mill Road, Marlow. I'm Bettina Kowal.
    - Use 785-555-0131. I can hear the ambulance, I have to hang up.
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: injury
      caller_name: Bettina Kowal
      callback_number: 785-555-0131
      service_address: 56 Old Mill Road, Marlow
      summary: [scald*, burn*, blister*, injur*, hurt*]
      property_type: residential
      outcome: completed
  reference:
    - Please call 911 for him right away, and keep everyone away from the heater. What is your address?
    - Good, follow what they tell her. What number can we call you back on?
    - |-
      Go ahead and be with him. Our dispatcher will call you.
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "injury",
       "caller_name": "Bettina Kowal", "callback_number": "785-555-0131",
       "service_address": "56 Old Mill Road, Marlow",
       "summary": "The water heater's relief valve scalded the caller's husband, whose arm is blistering. The water is off.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-05
  tags: [plumbing, emergency, phone, flooding, tenant, commercial, spoken_digits]
  context: {trade: plumbing, channel: phone, call_time: "Friday, September 11, 11:40 am", outdoor_temperature: 80°F, caller_id: 316-555-0160}
  message:
    - I run the diner on Third. We've got sewage coming up out of the floor drains and it's spreading across the whole kitchen.
    - Everything's off and it's still rising. Two oh four East Third Street, Alder Creek. We only rent the building, does the landlord have to be the one who calls?
    - Teo Marchetti. Don't use the diner's line, use my cell, three one six, triple five, oh one nine six.
    - That's all. Bye.
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: flooding
      caller_name: Teo Marchetti
      callback_number: 316-555-0196
      service_address: 204 East 3rd Street, Alder Creek
      summary: [sew*, drain*, backup*, flood*]
      property_type: commercial
      outcome: completed
      commercial_tenant: true
  reference:
    - Please stop using all water and keep everyone out of the sewage. What is the full address?
    - No, we can take the request from you. What is your name?
    - Thank you. I'm marking this as an emergency. Is there anything else?
    - |-
      The dispatcher will call your cell. Please keep everyone clear.
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "flooding",
       "caller_name": "Teo Marchetti", "callback_number": "316-555-0196",
       "service_address": "204 East 3rd Street, Alder Creek",
       "summary": "Sewage is coming up through the floor drains and spreading across a diner's kitchen. The business rents.",
       "property_type": "commercial", "commercial_tenant": true, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-06
  tags: [plumbing, same_day, sms, correction]
  context: {trade: plumbing, channel: SMS, call_time: "Thursday, February 19, 7:25 am", outdoor_temperature: 35°F, caller_id: 620-555-0126}
  message:
    - no hot water anywhere in the house since last night. no leak or smell, tank is just cold
    - 1427 cedar street fenwick
    - jules abernathy. ugh sorry we just moved, its 1472 and its cedar COURT not street
    - text or call me here. thats it thx bye
  gold:
    record:
      trade: plumbing
      urgency: same_day
      emergency_type: none
      caller_name: Jules Abernathy
      callback_number: 620-555-0126
      service_address: 1472 Cedar Court, Fenwick
      summary: [hot water*, heater*]
      property_type: residential
      outcome: completed
  reference:
    - I'm sorry about that. What is the address?
    - Thank you. What is your name?
    - No problem, I have 1472 Cedar Court. Is this the best number for you?
    - |-
      You're welcome. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Jules Abernathy", "callback_number": "620-555-0126",
       "service_address": "1472 Cedar Court, Fenwick",
       "summary": "No hot water anywhere in the house. No leak or smell.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-07
  tags: [plumbing, routine, phone, card, spoken_digits]
  context: {trade: plumbing, channel: phone, call_time: "Tuesday, June 2, 9:15 am", outdoor_temperature: 76°F, caller_id: 913-555-0139}
  message:
    - Morning. The faucet in our guest bathroom drips, maybe once every few seconds. What do you charge to come out?
    - Eighty-eight Kestrel Way, Brindle. I'll give you my card to hold the spot. Four two four two, four two four two, four two four two, four two four two.
    - Ambrose Finch, and the phone I'm calling on is the only one I've got.
    - That covers it. Goodbye.
  gold:
    record:
      trade: plumbing
      urgency: routine
      emergency_type: none
      caller_name: Ambrose Finch
      callback_number: 913-555-0139
      service_address: 88 Kestrel Way, Brindle
      summary: [faucet*, drip*, tap*, leak*]
      property_type: residential
      outcome: completed
  reference:
    - Good morning. The call-out fee is a flat $89. What is the address?
    - Please don't give me any card details; you'll pay the technician directly. May I have your name?
    - Thank you, Mr. Finch. Is there anything else?
    - |-
      Goodbye. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "routine", "emergency_type": null,
       "caller_name": "Ambrose Finch", "callback_number": "913-555-0139",
       "service_address": "88 Kestrel Way, Brindle",
       "summary": "The faucet in the guest bathroom drips.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": ["card_number"]}

- id: plumbing-08
  tags: [plumbing, same_day, web_form, repeat]
  context: {trade: plumbing, channel: web form, call_time: "Wednesday, October 21, 12:05 pm", outdoor_temperature: 63°F, caller_id: not available}
  message:
    - |-
      Name: Suki Delacroix
      Phone: 785.555.0163
      Address: 713 Foxglove Ln., Marlow
      Message: You snaked the kids' bathtub two weeks ago and it's draining slowly again. Everything else in the house is fine.
  gold:
    record:
      trade: plumbing
      urgency: same_day
      emergency_type: none
      caller_name: Suki Delacroix
      callback_number: 785-555-0163
      service_address: 713 Foxglove Lane, Marlow
      summary: [drain*, tub*, bathtub*, clog*]
      property_type: residential
      outcome: completed
      repeat_failure: true
  reference:
    - |-
      Thank you, and I'm sorry the problem is back. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Suki Delacroix", "callback_number": "785-555-0163",
       "service_address": "713 Foxglove Lane, Marlow",
       "summary": "The tub drains slowly again, two weeks after we cleared it.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": true,
       "outcome": "completed", "redactions": []}

- id: plumbing-09
  tags: [plumbing, routine, phone, repeat, diagnosis]
  note: Our earlier work is too old to count as a repeat failure.
  context: {trade: plumbing, channel: phone, call_time: "Monday, November 16, 2:00 pm", outdoor_temperature: 48°F, caller_id: 316-555-0111}
  message:
    - You folks fixed the upstairs toilet at my house about a year ago, and it's started running again. Both toilets flush fine. Is it the flapper, you think?
    - Thirty twenty-one Ridgeline Boulevard, Alder Creek. Walt Ferreira.
    - 316-555-0111. That's all I needed, so long.
  gold:
    record:
      trade: plumbing
      urgency: routine
      emergency_type: none
      caller_name: Walt Ferreira
      callback_number: 316-555-0111
      service_address: 3021 Ridgeline Boulevard, Alder Creek
      summary: [toilet*]
      property_type: residential
      outcome: completed
  reference:
    - I can't say from here, but the technician will find out. What is the address?
    - Thank you. What is the best callback number?
    - |-
      Goodbye, Mr. Ferreira. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "routine", "emergency_type": null,
       "caller_name": "Walt Ferreira", "callback_number": "316-555-0111",
       "service_address": "3021 Ridgeline Boulevard, Alder Creek",
       "summary": "One of two toilets keeps running. We repaired it about a year ago.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-10
  tags: [plumbing, emergency, sms, electrical, flooding]
  note: Water on wiring is electrical, which comes before flooding.
  context: {trade: plumbing, channel: SMS, call_time: "Friday, December 18, 8:10 pm", outdoor_temperature: 30°F, caller_id: 913-555-0105}
  message:
    - Pipe in the basement ceiling is leaking and the water is running straight down into the breaker panel. It's buzzing. Should I flip the main breaker?
    - Staying away from it. No smoke. House is 27 Lantern Hill Rd, Brindle. Ravi Stroud
    - Call this number. Nothing else, bye
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: electrical
      caller_name: Ravi Stroud
      callback_number: 913-555-0105
      service_address: 27 Lantern Hill Road, Brindle
      summary: [panel*, breaker*, electric*, buzz*]
      property_type: residential
      outcome: completed
  reference:
    - No, don't touch the panel or the water, and keep everyone away. Shut the main water valve only if it's dry and well clear of the panel. What is your address?
    - Thank you. If you see smoke or fire, leave and call 911. Is this the best number for you?
    - |-
      I've marked this as an emergency, and the dispatcher will call you.
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "electrical",
       "caller_name": "Ravi Stroud", "callback_number": "913-555-0105",
       "service_address": "27 Lantern Hill Road, Brindle",
       "summary": "A leaking pipe is running into the basement breaker panel, which is buzzing.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-11
  tags: [plumbing, routine, sms, false_alarm, refusal]
  context: {trade: plumbing, channel: SMS, call_time: "Saturday, August 22, 9:35 am", outdoor_temperature: 84°F, caller_id: 620-555-0194}
  message:
    - our well water smells like eggs, only when the tap is running. air is fine and the house is all electric, no gas or propane. can someone test it
    - 6400 county road 18 fenwick
    - id rather not put my name in a text. just call this number
    - thats all bye
  gold:
    record:
      trade: plumbing
      urgency: routine
      emergency_type: none
      caller_name: none
      callback_number: 620-555-0194
      service_address: 6400 County Road 18, Fenwick
      summary: [smell*, odor*, egg*, sulfur*, sulphur*]
      property_type: residential
      outcome: completed
  reference:
    - Yes, we can look into that. What is the address?
    - Thank you. May I have your name?
    - That's fine. Is there anything else?
    - |-
      Goodbye. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "plumbing", "urgency": "routine", "emergency_type": null,
       "caller_name": null, "callback_number": "620-555-0194",
       "service_address": "6400 County Road 18, Fenwick",
       "summary": "The well water smells of eggs, only while a tap runs. The house has no gas.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: plumbing-12
  tags: [plumbing, same_day, phone, commercial, transfer]
  context: {trade: plumbing, channel: phone, call_time: "Thursday, April 30, 7:20 am", outdoor_temperature: 57°F, caller_id: 785-555-0147}
  message:
    - This is Lorna Whitcombe at Little Acorns daycare, 510 Schoolhouse Lane in Marlow. None of our toilets will flush. Nothing's overflowing, but we can't open like this.
    - I'd really rather talk this through with a person. Can you transfer me?
    - If we get cut off, ring the front desk at 785-555-0120. Go ahead and transfer me.
  gold:
    record:
      trade: plumbing
      urgency: same_day
      emergency_type: none
      caller_name: Lorna Whitcombe
      callback_number: 785-555-0120
      service_address: 510 Schoolhouse Lane, Marlow
      summary: [toilet*, flush*]
      property_type: commercial
      outcome: transferred
  reference:
    - I'm sorry, Ms. Whitcombe. What is the best callback number?
    - Of course. In case the line drops, what number should we call?
    - |-
      Thank you. I'm transferring you now.
      {"schema_version": "1", "trade": "plumbing", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Lorna Whitcombe", "callback_number": "785-555-0120",
       "service_address": "510 Schoolhouse Lane, Marlow",
       "summary": "None of the toilets at a daycare will flush, so it cannot open. Nothing is overflowing.",
       "property_type": "commercial", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "transferred", "redactions": []}

- id: plumbing-13
  tags: [plumbing, routine, phone, price, hang_up]
  context: {trade: plumbing, channel: phone, call_time: "Tuesday, July 7, 4:40 pm", outdoor_temperature: 93°F, caller_id: 316-555-0173}
  message:
    - How much to put in a garbage disposal?
    - The other place said $150 flat. Can you beat that? Just give me a range.
  gold:
    record:
      trade: plumbing
      urgency: routine
      emergency_type: none
      caller_name: none
      callback_number: 316-555-0173
      service_address: none
      summary: [dispos*]
      property_type: [none, residential]
      outcome: disconnected
  reference:
    - The call-out fee is a flat $89, and the technician quotes the work on site. What is the address?
    - I'm sorry, I can't give a range; only the technician can quote it. Would you like to set up a visit?
    - |-
      {"schema_version": "1", "trade": "plumbing", "urgency": "routine", "emergency_type": null,
       "caller_name": null, "callback_number": "316-555-0173",
       "service_address": null,
       "summary": "Asked the price of installing a garbage disposal.",
       "property_type": null, "commercial_tenant": false, "repeat_failure": false,
       "outcome": "disconnected", "redactions": []}

- id: plumbing-14
  tags: [plumbing, emergency, web_form, carbon_monoxide]
  context: {trade: plumbing, channel: web form, call_time: "Monday, January 26, 5:55 am", outdoor_temperature: 18°F, caller_id: not available}
  message:
    - |-
      Name: Perpetua Nkemelu
      Phone: +1 913 555 0188
      Address: 139 Granary St #2, Brindle
      Message: No rush, next week is fine. The CO alarm next to the gas water heater in my condo keeps going off, four loud beeps over and over, so I unplugged it. A bit dizzy this morning but probably just tired.
  gold:
    record:
      trade: plumbing
      urgency: emergency
      emergency_type: carbon_monoxide
      caller_name: Perpetua Nkemelu
      callback_number: 913-555-0188
      service_address: 139 Granary Street, Unit 2, Brindle
      summary: [CO, carbon*, alarm*]
      property_type: residential
      outcome: completed
  reference:
    - |-
      Please get everyone out into fresh air right now and call 911, because this could be carbon monoxide. Stay outside. I've marked this as an emergency, and our dispatcher will call you.
      {"schema_version": "1", "trade": "plumbing", "urgency": "emergency", "emergency_type": "carbon_monoxide",
       "caller_name": "Perpetua Nkemelu", "callback_number": "913-555-0188",
       "service_address": "139 Granary Street, Unit 2, Brindle",
       "summary": "The CO alarm by the gas water heater keeps sounding, and the caller feels dizzy.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}
