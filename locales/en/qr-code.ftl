qr-code = QR code
qr-too-long = This is too long for a QR code. Send the link instead.
