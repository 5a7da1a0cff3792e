# Whether the model inside the pocketsphinx wheel speaks this language.
pocketsphinx: yes
