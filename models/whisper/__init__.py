"""Turns OpenAI's Whisper weights into two int8 ONNX graphs, without PyTorch."""

HEAD_WIDTH = 64  # of one attention head, in every size of Whisper
