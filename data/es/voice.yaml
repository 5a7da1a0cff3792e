# data/en/voice.yaml explains the fields.
tags: [es-es, es]
favourites: [Mónica, Monica, Paulina, Helena]
words_per_minute: 170
piper: es_ES-davefx-medium
