"""Turns OpenAI's Whisper weights into two int8 ONNX graphs, without PyTorch."""
