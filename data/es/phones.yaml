# What the host says about phones. Written like a section of lines.yaml.
join: "Para entrar con el móvil, escanead la pantalla o id a {address}. El código es {code}."
dot: punto
colon: dos puntos
no_network: Los móviles no pueden entrar porque este portátil no tiene red. Conectadlo a una wifi o
  al punto de acceso de un móvil.
nobody_yet: Aún no ha entrado ningún móvil. Usad la misma wifi que este portátil, sin VPN, y dadme
  paso en su cortafuegos. Las redes de invitados suelen bloquearlo; el punto de acceso de un móvil
  suele funcionar.
seated: "{name} juega con el móvil."
handed_back: "{name} vuelve al portátil."
ask_takeover: Otro móvil quiere el sitio de {name}. ¿Os parece bien?
taken_over: El sitio de {name} ha pasado al móvil nuevo.
wake: "{names}, {names:desbloquea|desbloquead} el móvil."
lost: No llego al móvil de {names}, así que de momento usad el portátil.
back: El móvil de {name} ha vuelto.
# On the laptop's screen.
address: "Móviles: {url}"
code: "Código: {code}"
table_page: "TV: {url}/table"
# On one phone.
too_late: El juego acababa de avanzar, así que eso no ha contado.
after_the_turn: Pídelo otra vez después de este turno o en una pausa.
in_a_moment: La mesa está ocupada. Pídelo otra vez en un momento.
