"""Screens and PDF drawing: the only package that knows Qt."""
