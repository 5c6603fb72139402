"""Which records get labelled: risk, allocation, planning and stopping."""
