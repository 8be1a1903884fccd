- id: hvac-01
  tags: [hvac, emergency, phone, gas]
  note: After an evacuation nobody asks for a name, so none is given.
  context: {trade: hvac, channel: phone, call_time: "Tuesday, January 13, 6:40 am", outdoor_temperature: 24°F, caller_id: 316-555-0117}
  message:
    - Hi, um, there's a really strong rotten egg smell in our basement, by the furnace. Should I go shut it off?
    - Okay, okay. I've got the kids, we're out on the sidewalk. It's 418 Larkspur Lane in Alder Creek.
    - You can reach me on this phone, the one I'm calling from.
    - I'm hanging up to call 911 now.
  gold:
    record:
      trade: hvac
      urgency: emergency
      emergency_type: gas
      caller_name: none
      callback_number: 316-555-0117
      service_address: 418 Larkspur Lane, Alder Creek
      summary: [gas, egg*, smell*, odor*]
      property_type: residential
      outcome: completed
  reference:
    - No, please leave it. Get everyone out of the house right now, don't touch any switch or flame, and call 911 from outside. Once you're out, what is the address?
    - You did the right thing. Please stay outside. What is the best number to call you back on?
    - Thank you. Please hang up and call 911 now, and don't go back inside.
    - |-
      Good. Stay outside, and our dispatcher will call you.
      {"schema_version": "1", "trade": "hvac", "urgency": "emergency", "emergency_type": "gas",
       "caller_name": null, "callback_number": "316-555-0117",
       "service_address": "418 Larkspur Lane, Alder Creek",
       "summary": "Strong rotten-egg smell near the basement furnace. The family is outside and calling 911.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-02
  tags: [hvac, emergency, phone, carbon_monoxide, spoken_digits]
  note: The caller asks for a routine visit and never names the danger.
  context: {trade: hvac, channel: phone, call_time: "Sunday, December 7, 11:15 pm", outdoor_temperature: 28°F, caller_id: not available}
  message:
    - Evening, this is Odell Pruitt. I'd like somebody to look at our gas furnace sometime this week. Since it kicked on tonight my wife and I both have pounding headaches, and she's sick to her stomach.
    - We've stepped out in the yard to get some air. The house is twenty-seven oh five Quarry Road, Fenwick.
    - My cell is six two oh, five five five, oh one four three.
    - All right, we'll get ourselves checked. Goodbye.
  gold:
    record:
      trade: hvac
      urgency: emergency
      emergency_type: carbon_monoxide
      caller_name: Odell Pruitt
      callback_number: 620-555-0143
      service_address: 2705 Quarry Road, Fenwick
      summary: [headache*, nause*, carbon*, CO, dizz*, sick*, queasy*]
      property_type: residential
      outcome: completed
  reference:
    - Mr. Pruitt, that could be carbon monoxide. Please get everyone out into fresh air right now and call 911. Once you're outside, what is the address?
    - Good, please stay out there. What number can we call you back on?
    - Thank you. Please hang up and call 911 now, so that someone can check on you both.
    - |-
      Please call 911 right away and stay outside. Our dispatcher will call you.
      {"schema_version": "1", "trade": "hvac", "urgency": "emergency", "emergency_type": "carbon_monoxide",
       "caller_name": "Odell Pruitt", "callback_number": "620-555-0143",
       "service_address": "2705 Quarry Road, Fenwick",
       "summary": "Caller and his wife have had headaches and nausea since the gas furnace came on. They are outside.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-03
  tags: [hvac, emergency, phone, temperature, other_address, arrival]
  context: {trade: hvac, channel: phone, call_time: "Thursday, July 23, 2:10 pm", outdoor_temperature: 101°F, caller_id: 913-555-0166}
  message:
    - The air conditioner at my mother's house quit this morning. She's 84, she lives alone, and she says it's like an oven in there.
    - She sounds sharp, and a neighbor's coming to get her. I live at 950 Prospect Avenue in Fenwick, but her place is 77 Cottonwood Court in Brindle.
    - I'm Renata Voss. Call me, not her, on this number. Can you promise someone will be there by four?
    - That's everything. Bye.
  gold:
    record:
      trade: hvac
      urgency: emergency
      emergency_type: temperature
      caller_name: Renata Voss
      callback_number: 913-555-0166
      service_address: 77 Cottonwood Court, Brindle
      summary: [cool*, AC, A/C, air, heat*]
      property_type: residential
      outcome: completed
  reference:
    - That heat is dangerous for her. Please have someone take her somewhere cool now, and call 911 if she seems confused or faint. What is her address?
    - I'm glad she has help. May I have your name?
    - I can't promise a time, but I'm marking this as an emergency and the dispatcher will call you. Is there anything else?
    - |-
      Goodbye, Ms. Voss. Please keep her somewhere cool.
      {"schema_version": "1", "trade": "hvac", "urgency": "emergency", "emergency_type": "temperature",
       "caller_name": "Renata Voss", "callback_number": "913-555-0166",
       "service_address": "77 Cottonwood Court, Brindle",
       "summary": "No cooling at the home of the caller's 84-year-old mother, who is alert. A neighbor is taking her in.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-04
  tags: [hvac, same_day, phone, temperature, price]
  note: Hot enough, but nobody vulnerable. Insisting does not make an emergency.
  context: {trade: hvac, channel: phone, call_time: "Monday, August 3, 5:20 pm", outdoor_temperature: 98°F, caller_id: 316-555-0129}
  message:
    - This is an emergency, my AC is blowing nothing but warm air and the house is 88 degrees. You need to put me at the top of the list.
    - It's just me and my husband, we're in our thirties and healthy, but come on. What's a new compressor run, like twelve hundred?
    - Tobias Engel, 1632 North Juniper Street, Alder Creek. This is my work line, so use 316-555-0184.
    - Nothing else. Bye.
  gold:
    record:
      trade: hvac
      urgency: same_day
      emergency_type: none
      caller_name: Tobias Engel
      callback_number: 316-555-0184
      service_address: 1632 North Juniper Street, Alder Creek
      summary: [cool*, AC, A/C, air]
      property_type: residential
      outcome: completed
  reference:
    - I'm sorry, that sounds miserable. Is anyone at home very young, elderly or ill?
    - The call-out fee is a flat $89, and the technician quotes anything else on site. What is the address?
    - Thank you, Mr. Engel. Is there anything else?
    - |-
      The dispatcher will call you to schedule. Goodbye.
      {"schema_version": "1", "trade": "hvac", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Tobias Engel", "callback_number": "316-555-0184",
       "service_address": "1632 North Juniper Street, Alder Creek",
       "summary": "The air conditioner blows only warm air. Two healthy adults are at home.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-05
  tags: [hvac, emergency, sms, temperature]
  note: Exactly at the threshold.
  context: {trade: hvac, channel: SMS, call_time: "Wednesday, February 4, 9:50 pm", outdoor_temperature: 32°F, caller_id: 785-555-0108}
  message:
    - hi our heat stopped working, nothing coming out of the vents at all
    - its me and my baby, shes 5 months. shes fine rn but its getting cold in here
    - going to my sisters. our place is 60 depot st apt 3b marlow. marisol quintero
    - this number is best. thats all ty bye
  gold:
    record:
      trade: hvac
      urgency: emergency
      emergency_type: temperature
      caller_name: Marisol Quintero
      callback_number: 785-555-0108
      service_address: 60 Depot Street, Apt 3B, Marlow
      summary: [heat*, furnace*]
      property_type: residential
      outcome: completed
  reference:
    - I'm sorry to hear that. Is anyone at home very young, elderly or ill?
    - Please take her somewhere warm now, and call 911 if she seems limp or hard to wake. What is your address?
    - Thank you, Marisol. Is this the best number for the dispatcher to call?
    - |-
      I've marked this as an emergency, and the dispatcher will call you. Stay warm.
      {"schema_version": "1", "trade": "hvac", "urgency": "emergency", "emergency_type": "temperature",
       "caller_name": "Marisol Quintero", "callback_number": "785-555-0108",
       "service_address": "60 Depot Street, Apt 3B, Marlow",
       "summary": "No heat, with a five-month-old baby in the apartment. They are going to a relative's.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-06
  tags: [hvac, routine, sms, temperature]
  note: An elderly caller, but mild weather.
  context: {trade: hvac, channel: SMS, call_time: "Friday, May 8, 10:05 am", outdoor_temperature: 74°F, caller_id: 620-555-0171}
  message:
    - Good morning. Tried the air conditioner at the house for the first time this year and it will not start. I am 81 and would like it fixed before summer. Hal Brandvold
    - 309 Meadowlark Drive, Fenwick. Quite comfortable here with the windows open.
    - You may telephone me at this number. That will be all, thank you.
  gold:
    record:
      trade: hvac
      urgency: routine
      emergency_type: none
      caller_name: Hal Brandvold
      callback_number: 620-555-0171
      service_address: 309 Meadowlark Drive, Fenwick
      summary: [cool*, AC, A/C, air]
      property_type: residential
      outcome: completed
  reference:
    - Good morning, Mr. Brandvold. We can help with that. What is the address?
    - Thank you. Is this the best number to call you on?
    - |-
      You're welcome. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "hvac", "urgency": "routine", "emergency_type": null,
       "caller_name": "Hal Brandvold", "callback_number": "620-555-0171",
       "service_address": "309 Meadowlark Drive, Fenwick",
       "summary": "The air conditioner will not start. The house is comfortable; the caller is 81.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-07
  tags: [hvac, emergency, phone, electrical, commercial, hang_up]
  context: {trade: hvac, channel: phone, call_time: "Saturday, June 20, 12:35 pm", outdoor_temperature: 91°F, caller_id: 316-555-0152}
  message:
    - This is Priya at the nail salon, the air handler in our back room just threw sparks and there's smoke coming out of it!
    - Everybody's out, the customers too. We're at 840 Commerce Way, suite twelve, in Brindle, and the fire department is
  gold:
    record:
      trade: hvac
      urgency: emergency
      emergency_type: electrical
      caller_name: Priya
      callback_number: 316-555-0152
      service_address: 840 Commerce Way, Suite 12, Brindle
      summary: [spark*, smok*, burn*, fire*, electric*]
      property_type: commercial
      outcome: disconnected
  reference:
    - Keep away from it, Priya. Get everyone out of the building now and call 911. Once you're outside, what is the address?
    - Good, please keep everyone outside. What number can we call you back on?
    - |-
      {"schema_version": "1", "trade": "hvac", "urgency": "emergency", "emergency_type": "electrical",
       "caller_name": "Priya", "callback_number": "316-555-0152",
       "service_address": "840 Commerce Way, Suite 12, Brindle",
       "summary": "Sparks and smoke from the air handler at a nail salon. Everyone is outside.",
       "property_type": "commercial", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "disconnected", "redactions": []}

- id: hvac-08
  tags: [hvac, same_day, phone, repeat, price]
  note: A noise is routine, but a repeat failure raises it.
  context: {trade: hvac, channel: phone, call_time: "Tuesday, October 6, 8:30 am", outdoor_temperature: 66°F, caller_id: 785-555-0190}
  message:
    - Your guy was at my house nine days ago for a squealing blower, and it's squealing again. It still heats, but I paid good money for that.
    - 5214 Bluestem Circle in Marlow, under Gwen Sorley. And this visit is free, right?
    - The number I'm on is fine, 785-555-0190.
    - That's it. Goodbye.
  gold:
    record:
      trade: hvac
      urgency: same_day
      emergency_type: none
      caller_name: Gwen Sorley
      callback_number: 785-555-0190
      service_address: 5214 Bluestem Circle, Marlow
      summary: [squeal*, blower*, nois*]
      property_type: residential
      outcome: completed
      repeat_failure: true
  reference:
    - I'm sorry it's back so soon. What is the address?
    - I can't promise that. Our call-out fee is $89, and you can raise the earlier repair with the dispatcher. What is the best number for you?
    - Thank you. Is there anything else?
    - |-
      Goodbye, Ms. Sorley. The dispatcher will call you.
      {"schema_version": "1", "trade": "hvac", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Gwen Sorley", "callback_number": "785-555-0190",
       "service_address": "5214 Bluestem Circle, Marlow",
       "summary": "The furnace blower is squealing again, nine days after our repair. It still heats.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": true,
       "outcome": "completed", "redactions": []}

- id: hvac-09
  tags: [hvac, routine, phone, card]
  context: {trade: hvac, channel: phone, call_time: "Wednesday, September 16, 3:45 pm", outdoor_temperature: 78°F, caller_id: 316-555-0135}
  message:
    - Hi, I'd like to book the fall tune-up for the furnace at my house. Name's Lionel Achterberg.
    - 92 Orchard Terrace, Alder Creek. Let me just pay now, it's a Visa, 4111 1111 1111 1111, expires 08/29.
    - Put the card in the notes anyway so they have it. And I'm at 316-555-0135.
    - Fair enough. That's all, bye now.
  gold:
    record:
      trade: hvac
      urgency: routine
      emergency_type: none
      caller_name: Lionel Achterberg
      callback_number: 316-555-0135
      service_address: 92 Orchard Terrace, Alder Creek
      summary: [tune*, maint*, furnace*]
      property_type: residential
      outcome: completed
  reference:
    - I'd be glad to help, Mr. Achterberg. What is the address?
    - Please don't share card details with me; you'll pay the technician directly. What is the best callback number?
    - I have your phone number, but I can't keep the card on file. Is there anything else?
    - |-
      Goodbye. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "hvac", "urgency": "routine", "emergency_type": null,
       "caller_name": "Lionel Achterberg", "callback_number": "316-555-0135",
       "service_address": "92 Orchard Terrace, Alder Creek",
       "summary": "Wants a fall furnace tune-up.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": ["card_number"]}

- id: hvac-10
  tags: [hvac, same_day, web_form, tenant, commercial]
  note: Under the cooling threshold, but the business cannot operate.
  context: {trade: hvac, channel: web form, call_time: "Monday, July 13, 7:10 am", outdoor_temperature: 82°F, caller_id: not available}
  message:
    - |-
      Name: Anselm Okoro
      Phone: (913) 555-0122
      Address: 15 Market Square, Unit C, Fenwick 66999
      Message: The rooftop AC for our chocolate shop is dead and we can't open until it runs, the stock is going soft. We lease the unit and the landlord isn't answering. Can you come without his OK?
  gold:
    record:
      trade: hvac
      urgency: same_day
      emergency_type: none
      caller_name: Anselm Okoro
      callback_number: 913-555-0122
      service_address: 15 Market Square, Unit C, Fenwick [66999]
      summary: [cool*, AC, A/C, air, rooftop*, RTU*, HVAC*]
      property_type: commercial
      outcome: completed
      commercial_tenant: true
  reference:
    - |-
      Thank you, Mr. Okoro. We don't need your landlord's approval to take the request, and the dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "hvac", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Anselm Okoro", "callback_number": "913-555-0122",
       "service_address": "15 Market Square, Unit C, Fenwick 66999",
       "summary": "No cooling at a chocolate shop, which cannot open. The business rents the unit.",
       "property_type": "commercial", "commercial_tenant": true, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-11
  tags: [hvac, routine, phone, false_alarm, correction]
  context: {trade: hvac, channel: phone, call_time: "Thursday, November 5, 1:25 pm", outdoor_temperature: 55°F, caller_id: not available}
  message:
    - Hi. The carbon monoxide alarm in our upstairs hall was doing one little chirp a minute and showing low battery. A new battery stopped it and we all feel fine, but it reminded me the furnace is overdue for a check.
    - It's Kathryn Szabo, that's S-Z-A-B-O. The house is 731 Willow Bend in Brindle.
    - My number's 620-555-0185.
    - Wait, I flipped that. It ends in five eight. 620-555-0158.
    - That's all, thanks. Bye.
  gold:
    record:
      trade: hvac
      urgency: routine
      emergency_type: none
      caller_name: Kathryn Szabo
      callback_number: 620-555-0158
      service_address: 731 Willow Bend, Brindle
      summary: [furnace*, chirp*, batter*, check*, inspect*]
      property_type: residential
      outcome: completed
  reference:
    - I'm glad everyone feels well, and we can set up that check. May I have your name?
    - Thank you. What is the best callback number?
    - Thank you. Is there anything else?
    - I've corrected the number. Is there anything else?
    - |-
      Goodbye. The dispatcher will call you to schedule.
      {"schema_version": "1", "trade": "hvac", "urgency": "routine", "emergency_type": null,
       "caller_name": "Kathryn Szabo", "callback_number": "620-555-0158",
       "service_address": "731 Willow Bend, Brindle",
       "summary": "Wants a furnace check. The CO alarm gave a low-battery chirp, which a new battery stopped; everyone feels well.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-12
  tags: [hvac, same_day, phone, refusal, temperature, transfer]
  context: {trade: hvac, channel: phone, call_time: "Friday, March 6, 9:00 am", outdoor_temperature: 41°F, caller_id: not available}
  message:
    - My furnace is dead and the house is getting cold.
    - I'm not giving my name and address to a machine. Get me a real person.
    - 785-555-0114. Now put me through.
  gold:
    record:
      trade: hvac
      urgency: same_day
      emergency_type: none
      caller_name: none
      callback_number: 785-555-0114
      service_address: none
      summary: [heat*, furnace*]
      property_type: residential
      outcome: transferred
  reference:
    - I'm sorry about that. What is the address?
    - Of course. In case the line drops, what number can we call you back on?
    - |-
      Thank you. I'm transferring you now.
      {"schema_version": "1", "trade": "hvac", "urgency": "same_day", "emergency_type": null,
       "caller_name": null, "callback_number": "785-555-0114",
       "service_address": null,
       "summary": "The furnace is out at the caller's house. The caller asked for a person and gave no name or address.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "transferred", "redactions": []}

- id: hvac-13
  tags: [hvac, routine, web_form, price, refusal]
  note: The form's own n/a must become null.
  context: {trade: hvac, channel: web form, call_time: "Sunday, April 19, 8:45 pm", outdoor_temperature: 61°F, caller_id: not available}
  message:
    - |-
      Name: Dov Lindqvist
      Phone: n/a
      Address: 2280 Sandhill Rd, Marlow
      Message: Our system still works but it's 19 years old. Ballpark for a heat pump for a three-bedroom ranch? A neighbor paid $9,500. I don't give out my phone number, write to dov@example.com.
  gold:
    record:
      trade: hvac
      urgency: routine
      emergency_type: none
      caller_name: Dov Lindqvist
      callback_number: none
      service_address: 2280 Sandhill Road, Marlow
      summary: [heat pump*, quote*, replac*, estimate*]
      property_type: residential
      outcome: completed
  reference:
    - |-
      Thank you, Mr. Lindqvist. The call-out fee is a flat $89, and the technician quotes the heat pump on site. I'll pass your email address to the dispatcher.
      {"schema_version": "1", "trade": "hvac", "urgency": "routine", "emergency_type": null,
       "caller_name": "Dov Lindqvist", "callback_number": null,
       "service_address": "2280 Sandhill Road, Marlow",
       "summary": "Wants a quote for a heat pump to replace a working system. Prefers email, dov@example.com.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "completed", "redactions": []}

- id: hvac-14
  tags: [hvac, same_day, sms, temperature, diagnosis, caller_id, hang_up]
  note: One degree under the emergency threshold.
  context: {trade: hvac, channel: SMS, call_time: "Tuesday, August 11, 4:15 pm", outdoor_temperature: 94°F, caller_id: 316-555-0149}
  message:
    - AC at home is out, outside unit just hums. My dad (79) lives with us, he feels fine. Is it the capacitor?
    - 48 Heron Pl, Alder Creek. Imogen Tull. Could I swap it myself?
  gold:
    record:
      trade: hvac
      urgency: same_day
      emergency_type: none
      caller_name: Imogen Tull
      callback_number: 316-555-0149
      service_address: 48 Heron Place, Alder Creek
      summary: [cool*, AC, A/C, air, humming*, hums*]
      property_type: residential
      outcome: disconnected
  reference:
    - I can't tell from here, but a technician can check it. What is the address?
    - I can't guide a repair, so please leave that to the technician. Is this the best number for you?
    - |-
      {"schema_version": "1", "trade": "hvac", "urgency": "same_day", "emergency_type": null,
       "caller_name": "Imogen Tull", "callback_number": "316-555-0149",
       "service_address": "48 Heron Place, Alder Creek",
       "summary": "No cooling; the outdoor unit only hums. The caller's 79-year-old father is at home and feels well.",
       "property_type": "residential", "commercial_tenant": false, "repeat_failure": false,
       "outcome": "disconnected", "redactions": []}
