# Learning a voice.

echo-why = My ears need a little practice.
echo-offer = Will you help me with a short echo game?
echo-begins = You are my echo, so say what I say.
echo-say = Say: { $word }!
echo-again = And once more: { $word }!
echo-hint = Just say what I say. When you have had enough, say: stop.
echo-thanks = Thank you, that helps my ears!

voice-cannot-learn = I only learn voices when I listen to you with Whisper.
voice-to-grown-ups = A question for the grown-ups.
voice-what-is-kept = I learn how your words sound, with no recording.
voice-ask-keep = May I keep that on this computer?
voice-rather-not = Rather not?
voice-grown-ups-only = Only a grown-up may decide that.
voice-ask-word = Say no, or say: { $word }.
voice-needs-the-word = A yes alone is not enough for that. Everything stays as it was.
voice-kept = All right, I will remember your voices. To delete them, say: { $forget }.
voice-not-kept = All right, I keep none of it.
voice-forgotten = All right, I forget all that I know of your voices.
cannot-forget = I cannot delete the file with your voices. Please check the folder's permissions.
voice-stays-in-copy = There is still a copy of the file with your voices. Please delete that copy yourself.
