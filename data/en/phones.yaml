# What the host says about phones. Written like a section of lines.yaml.
join: "To join by phone, scan the screen, or go to {address}. The code is {code}."
dot: dot
colon: colon
no_network: Phones can't join, because this laptop is on no network. Connect it to Wi-Fi, or to a
  phone's hotspot.
nobody_yet: No phone has got through yet. Use the same Wi-Fi as this laptop, with no VPN, and let me
  through its firewall. Guest networks often block this, and a phone's hotspot usually works.
seated: "{name} is on a phone."
handed_back: "{name} is back on the laptop."
ask_takeover: Another phone wants {name}'s seat. Is that okay?
taken_over: "{name}'s seat has moved to the new phone."
wake: "{names}, wake your {names:phone|phones}."
lost: I can't reach {names} by phone, so use the laptop for now.
back: "{name}'s phone is back."
# On the laptop's screen.
address: "Phones: {url}"
code: "Code: {code}"
table_page: "TV: {url}/table"
# On one phone.
too_late: The game had just moved on, so that didn't count.
after_the_turn: Ask again after this turn, or in a pause.
in_a_moment: The table is busy. Ask again in a moment.
