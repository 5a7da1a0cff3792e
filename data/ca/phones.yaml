# What the host says about phones. Written like a section of lines.yaml.
join: "Per entrar amb el mòbil, escanegeu la pantalla o aneu a {address}. El codi és {code}."
dot: punt
colon: dos punts
no_network: Els mòbils no poden entrar perquè aquest portàtil no té xarxa. Connecteu-lo a una wifi o
  al punt d'accés d'un mòbil.
nobody_yet: Encara no ha entrat cap mòbil. Feu servir la mateixa wifi que aquest portàtil, sense
  VPN, i deixeu-me passar pel seu tallafoc. Les xarxes de convidats ho solen bloquejar; el punt
  d'accés d'un mòbil sol funcionar.
seated: "{name} juga amb el mòbil."
handed_back: "{name} torna al portàtil."
ask_takeover: Un altre mòbil vol el lloc que té {name}. Us sembla bé?
taken_over: "{name} juga ara amb el mòbil nou."
wake: "{names}, {names:desbloqueja|desbloquegeu} el mòbil."
lost: "{names}: no arribo al {names:teu|vostre} mòbil. De moment, feu servir el portàtil."
back: "{name} torna a tenir el mòbil connectat."
# On the laptop's screen.
address: "Mòbils: {url}"
code: "Codi: {code}"
table_page: "TV: {url}/table"
# On one phone.
too_late: El joc acabava d'avançar, i això no ha comptat.
after_the_turn: Torna-ho a demanar després d'aquest torn o en una pausa.
in_a_moment: La taula està ocupada. Torna-ho a demanar d'aquí a un moment.
