# What is wrong with microphone, loudspeaker or keyboard. Each is one sentence that holds the cure.

no-portaudio = For sound please install the package libportaudio2; until then, type.
no-devices = I find no loudspeaker or microphone: connect them, or just type.
no-speaker = I find no loudspeaker: connect one, or read along.
no-microphone = I find no microphone: connect one, or type, or press Enter.
no-model = My listening model is missing: start me once with internet, or type.
no-model-for-language = I cannot hear that language yet: for that I need internet once.
other-speaker = Your chosen loudspeaker is missing, so connect it or use the default.
other-microphone = Your chosen microphone is missing, so connect it or use the default.
speaker-lost = The loudspeaker is gone: please plug it in again.
microphone-lost = The microphone is gone: plug it in again, or press Enter.
speaker-back = The loudspeaker is working now.
microphone-back = Now I can hear you.
microphone-silent = The microphone stays silent: unmute it, or allow it under privacy settings.
fetching-model = One moment please, I am fetching my ears from the internet.
still-fetching = It will take a little longer.
line-too-long = That line is too long for me: a few words will do.
