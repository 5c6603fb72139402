"""Conflation QA: how good is a conflation matcher?"""
