# data/en/voice.yaml explains the fields. Few systems come with a Catalan voice, and a Spanish
# one is better than silence.
tags: [ca-es, ca, es-es, es]
favourites: [Montse, Herena, Mónica, Monica, Helena]
words_per_minute: 170
piper: ca_ES-upc_ona-medium
