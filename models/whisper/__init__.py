"""Turns OpenAI's Whisper base and our adapter into two int8 ONNX graphs, without PyTorch."""

LAYERS, WIDTH, HEAD_WIDTH = 6, 512, 64
