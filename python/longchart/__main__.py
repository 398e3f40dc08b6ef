from longchart.cli import main

main()
