# From the checkout: conda env create -f environment.yml && conda activate crackers-lab && crackers-lab
name: crackers-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.15
  - pip
  - pip:  # the libraries too, as conda-forge does not have them all for this Python
      - .
